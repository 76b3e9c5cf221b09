"""Figures with their receipts, the numeral scanner, and the gate that binds each number to its figure."""

"""Labelled invoices, scoring against a key, comparison of readers, and alarm bands."""

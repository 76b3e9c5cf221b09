"""Checks subrecipient invoices against their subaward's terms."""

__version__ = "0.1.0"

"""The trade's nouns: money, quotes, invoices, terms, readings, findings and reviews."""

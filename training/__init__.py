"""Builds what the local reader ships with. See README.md here."""

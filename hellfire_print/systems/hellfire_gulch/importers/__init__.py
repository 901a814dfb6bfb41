"""Readers of characters that were written for other tools, or by hand."""

"""Bytes to validated models, with the position of every value. Knows no game."""

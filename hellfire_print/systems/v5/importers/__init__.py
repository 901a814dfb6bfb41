"""Characters from other programs' files."""

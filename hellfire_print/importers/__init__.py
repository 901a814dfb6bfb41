"""Other formats to character files."""

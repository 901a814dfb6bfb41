"""What templates see. docs/template-data-v5.md lists the keys."""

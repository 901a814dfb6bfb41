"""What each document says: templates and data in, blocks out."""

"""Reads the characters and the story in a spreadsheet, at every build or for `import`."""

"""What a character file and the rules may say, and the notation that they say it in."""

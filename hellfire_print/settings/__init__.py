"""What a user chooses about printing: options, sizes of paper and card, and a game's look."""

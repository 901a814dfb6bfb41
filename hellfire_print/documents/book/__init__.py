"""What the narrator's book says: the data of each chapter, the maps and the match-ups."""

"""All of the arithmetic of the game. It is pure: ratings and rules in, numbers out."""

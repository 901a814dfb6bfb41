"""All of the game's arithmetic, as pure functions of a character and the rules."""

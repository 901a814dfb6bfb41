"""A new game, a new character, and the schemas that help an editor with them."""

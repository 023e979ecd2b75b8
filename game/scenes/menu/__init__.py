"""The title, and the screens that it leads to outside a game."""

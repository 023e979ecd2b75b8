"""The world behind the board and the menus."""

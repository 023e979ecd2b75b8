"""Canvas, text, widgets and menus, which know nothing of this game."""

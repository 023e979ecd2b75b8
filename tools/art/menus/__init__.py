"""The furniture of the menus, and the icon."""

"""The title, and the objects that the other menus are set on."""

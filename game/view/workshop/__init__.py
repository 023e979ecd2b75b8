"""The editor, and levels as cards."""

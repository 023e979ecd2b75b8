"""The level editor, and the player's own levels."""

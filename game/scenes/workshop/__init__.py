"""The player's own levels."""

"""The recipes of every file in assets/sound."""

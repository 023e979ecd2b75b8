"""Playing, pausing and replaying a game of any mode."""

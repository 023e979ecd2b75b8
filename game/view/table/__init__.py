"""The garden table on which a game is set up and dealt, and what lies on it."""

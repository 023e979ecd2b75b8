"""The garden table, and the things that are laid on it."""

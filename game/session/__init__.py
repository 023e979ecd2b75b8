"""A game in progress as people play it: players, cursors, history and autosave. No window."""

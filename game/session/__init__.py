"""A game in progress as people play it: players, cursors, the undo chain and the preview. No window."""

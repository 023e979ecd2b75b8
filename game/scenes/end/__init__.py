"""After a game, and after the campaign."""

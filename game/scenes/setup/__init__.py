"""Getting a game ready: who plays, and what is dealt."""

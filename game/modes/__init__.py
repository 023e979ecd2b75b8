"""One module for each way to play. Nothing outside this package asks which mode a game is in."""

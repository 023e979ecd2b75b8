"""Rush: the board game against the clock."""

"""The board game with a dealt board, and the daily deal."""

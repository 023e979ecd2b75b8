"""What the modes that play the board game in turns share."""

"""Painters of what stands on the board."""

"""Painters of the objects that carry the readouts."""

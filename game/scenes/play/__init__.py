"""A game being played or watched, and what can interrupt it."""

"""The board: its camera, pieces, air, paths and their animation."""

"""The parts of the HUD that only a turn-based game has."""

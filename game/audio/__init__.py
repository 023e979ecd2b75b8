"""Cues, wind and music. The rest of the game needs only `cues` and `speaker`."""

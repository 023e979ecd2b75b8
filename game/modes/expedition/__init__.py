"""Expedition: a run of nine shafts, with a bag and charms that the player builds up."""

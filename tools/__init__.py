"""Builders of the shipped art, sound, tileset and daily list. They are left out of the wheel."""

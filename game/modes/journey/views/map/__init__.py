"""The campaign's maps, and the sky where it ends."""

"""One board in a viewport, its scenery, and the shared parts of a HUD."""

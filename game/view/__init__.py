"""Draws what it is given. Lengths are in units of a 1920×1080 screen, and rasterised for the real one."""

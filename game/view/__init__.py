"""Draws what it is given, and changes nothing."""

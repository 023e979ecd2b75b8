"""Screens that any other may open, and that call back."""

"""The campaign's maps and its ending."""

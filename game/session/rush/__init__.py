"""A run of Rush in progress: cursors, computer players, and the log of orders."""

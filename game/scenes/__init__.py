"""The shell, which knows no mode."""

"""The shell's drawings."""

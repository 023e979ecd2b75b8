"""Records, levels and the player's profile: everything that is read from a file or written to one."""

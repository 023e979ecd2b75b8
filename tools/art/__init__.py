"""The drawing kit and the painters. Any module here with a `PICTURES` table is baked by `make_art`."""

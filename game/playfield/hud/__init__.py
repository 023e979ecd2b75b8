"""What surrounds the board during play: hands, bag, air and buttons."""

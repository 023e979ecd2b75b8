"""The parts of `SavedGames`: the files, what is known of them, and how that is kept true."""

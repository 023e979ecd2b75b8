"""Party and Versus: many bubbles in one hall, for up to four players."""

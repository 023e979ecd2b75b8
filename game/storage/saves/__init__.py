"""Games, runs, scores and progress: the database, its migrations, and export and import."""

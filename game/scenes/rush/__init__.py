"""Rush: a run, its pause and its results, the tables, and a stored run being watched."""

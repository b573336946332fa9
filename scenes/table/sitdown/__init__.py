"""Getting to the table: a new game, the one in progress, or one from a file."""

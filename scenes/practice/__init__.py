"""Practice games: the coach at the table, the aids, and watching."""

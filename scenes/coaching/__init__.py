"""The coach at the table: the panel, the aids of a practice game, and watching."""

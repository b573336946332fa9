"""New game: who sits at the table, and under which rules."""

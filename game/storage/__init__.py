"""The store: one SQLite file with every player's games, settings and progress."""

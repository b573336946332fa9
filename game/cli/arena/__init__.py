"""`rook arena`: duplicate matches, and the players that only it seats."""

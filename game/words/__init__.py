"""The game in the player's language: its events, its rules and its table."""

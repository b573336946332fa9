"""The rules, the computer players and the player's files."""

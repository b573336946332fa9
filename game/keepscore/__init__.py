"""Keeping score for a game with real cards. None of it touches a player's rating or statistics."""

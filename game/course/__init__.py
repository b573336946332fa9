"""Lessons, puzzles, and the player's progress through them."""

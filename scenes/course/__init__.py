"""Lessons and puzzles: the coach sets a position on the table, and the other seats wait for the coach."""

"""A night with real cards: the score sheet, who is playing, and who is ahead."""

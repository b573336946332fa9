"""The road to the Castle: its page, its matches and their keepsakes."""

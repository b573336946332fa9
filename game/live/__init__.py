"""A game under way: its session, its computer seats and their worker."""

"""Something to play for: the road to the Castle, and each day's deals."""

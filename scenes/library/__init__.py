"""Parts of the scenes that look after the player's files: house rules, stored games and statistics."""

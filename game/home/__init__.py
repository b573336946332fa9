"""The player's folder: settings, saves and house rules."""

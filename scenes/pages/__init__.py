"""Pages that stand alone: settings, keys, how to play and about."""

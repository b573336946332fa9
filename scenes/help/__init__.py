"""Pages of help: the keys, how to play and about."""

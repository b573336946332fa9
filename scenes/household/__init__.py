"""The people of the house, and their backups."""

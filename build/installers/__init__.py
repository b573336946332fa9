"""Building the installers, and proving that they work."""

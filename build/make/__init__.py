"""Scripts that make the icon, pictures, sounds and puzzles."""

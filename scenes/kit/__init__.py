"""What every scene is made of: theme, text, art, controls, motion and sound."""

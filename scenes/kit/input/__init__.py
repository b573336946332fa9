"""From the keyboard, the mouse and the wheel to what the player meant."""

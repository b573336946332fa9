"""From the keyboard, the mouse, the wheel and a finger to what the player meant."""

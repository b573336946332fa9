"""What the operating system provides: the window, its screens, sound and speech."""

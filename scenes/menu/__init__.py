"""The first screen: its cards, its page of rules and settings, and the welcome."""

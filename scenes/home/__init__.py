"""The parts of the menu: the cards that say where the player is, and the page of rules and settings."""

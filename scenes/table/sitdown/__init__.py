"""What comes before a game at the table: opening its file, guarding hidden cards, and warming up."""

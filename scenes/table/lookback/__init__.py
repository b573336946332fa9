"""What a player can look at again from the table: the tricks, the score pad, the hands as dealt."""

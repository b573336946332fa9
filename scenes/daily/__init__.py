"""Today's deals: a day's hands and standings, and the calendar."""

"""The regulars' moods and table talk. It is given only what everyone at the table has seen."""

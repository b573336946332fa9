"""The coach: hints, judgements, reviews, lessons and puzzles, all from one seat's view."""

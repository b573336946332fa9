"""The coach: hints, grades and reviews, all from one seat's view."""

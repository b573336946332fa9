"""Settle an argument: a hand of real cards is entered, and Turtle says what it would have done."""

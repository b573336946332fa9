"""Why a choice is good or bad: the facts, and their words."""

"""The parts of the review, and of the plain replay."""

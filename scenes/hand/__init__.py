"""The scenes of a hand, from the deal to the result."""

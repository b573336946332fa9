"""The one table that outlives the scenes of a hand."""

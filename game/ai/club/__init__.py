"""Club: rules of thumb, with no compiled code."""

"""What the stored games add up to."""

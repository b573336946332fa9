"""The computer players. Each decides from a seat's view and nothing else."""

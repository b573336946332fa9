"""Benchmarks of speed and strength."""

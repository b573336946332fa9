"""Rough use: random input, kills, fuzzing and long sittings."""

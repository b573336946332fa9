"""Choosing and editing house rules."""

"""Fonts, art, sounds and data that ship with the game."""

from pathlib import Path

ASSETS = Path(__file__).parent

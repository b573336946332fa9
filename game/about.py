"""The game's name and version, each in one place so that a distributor can change it."""

from game.language import N_

TITLE = "Rook"
VERSION = "1.2.0"
TRADEMARK = N_(
    "ROOK is a registered trademark of Hasbro, Inc. This game is not affiliated with or endorsed by Hasbro."
)

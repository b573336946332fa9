"""Draw assets/art/icon.png from its source, icon.svg: `python build/make/icon.py`."""

from pathlib import Path

import pygame

ART = Path(__file__).resolve().parents[2] / "assets" / "art"
SIZE = 512


def main() -> None:
    pygame.image.save(pygame.image.load_sized_svg(ART / "icon.svg", (SIZE, SIZE)), ART / "icon.png")


if __name__ == "__main__":
    main()

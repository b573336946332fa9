"""The game's icon in the sizes and formats that the installers ask for."""

from pathlib import Path

from PIL import Image, ImageOps

from assets import ASSETS

ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)


def icon(size: int) -> Image.Image:
    with Image.open(ASSETS / "art" / "icon.png") as picture:
        return picture.convert("RGBA").resize((size, size), Image.Resampling.LANCZOS)


def save_windows_icon(path: Path) -> None:
    icon(max(ICON_SIZES)).save(path, sizes=[(size, size) for size in ICON_SIZES])


def save_setup_panel(path: Path) -> None:
    """The icon on blue cloth, beside the setup's first and last pages. Twice its size, for dense screens."""
    width, height, side = 328, 628, 240
    cloth = ImageOps.colorize(Image.radial_gradient("L"), "#35568f", "#101c36").resize((width, height))
    emblem = icon(side)
    cloth.paste(emblem, ((width - side) // 2, (height - side) * 2 // 5), emblem)
    cloth.save(path)

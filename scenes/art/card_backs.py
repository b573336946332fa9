"""The backs of the cards: a brass pattern on a deep colour, around the castle."""

from pygame import Surface

from game.language import N_
from scenes.art import ornaments
from scenes.art.card_stock import frame, printed
from scenes.art.ornaments import BRASS
from scenes.art.svg import mix, paint, placed, radial

BACKS = {"claret": N_("Claret"), "sapphire": N_("Sapphire"), "plum": N_("Plum"), "walnut": N_("Walnut")}

_THREAD = f'fill="none" stroke-width=".45" stroke-linejoin="bevel" {paint("stroke", BRASS + "90")}'


def _lattice() -> str:
    lines = "".join(f"M{x} 0l100 140M{x} 140l100-140" for x in range(-90, 100, 10))
    studs = "".join(
        f"M{x} {y - 1.7}l1.2 1.7l-1.2 1.7l-1.2-1.7Z" for x in range(10, 100, 10) for y in range(7, 140, 14)
    )
    return f'<path d="{lines}" {_THREAD}/><path d="{studs}" {paint("fill", BRASS + "C0")}/>'


def _scales() -> str:
    rows = "".join(f"M{row % 2 * 6 - 4} {row * 7}" + "c0 9.3 12 9.3 12 0" * 9 for row in range(20))
    return f'<path d="{rows}" {_THREAD}/>'


def _sunburst() -> str:
    rings = ornaments.rosette(40, 60, 36, f'stroke-width=".4" {paint("stroke", BRASS + "80")}')
    return placed(ornaments.rays(36, 90, paint("fill", BRASS + "30")) + rings, 50, 70)


def _parquet() -> str:
    rows = "".join(f"M0 {y}" + "l10 7l10-7" * 5 for y in range(0, 140, 5))
    joints = "".join(f"M{x} 0v140" for x in range(10, 100, 10))
    return f'<path d="{rows}{joints}" {_THREAD}/>'


_DESIGNS = {
    "claret": ("#741F38", _lattice),
    "sapphire": ("#1C4C94", _scales),
    "plum": ("#54286E", _sunburst),
    "walnut": ("#5C3820", _parquet),
}


def back(width: int, style: str) -> Surface:
    """An unknown style, as from a newer version's settings, gives the first."""
    colour, pattern = _DESIGNS.get(style, _DESIGNS["claret"])
    deep = mix(colour, "#000000", 0.38)
    medallion = (
        ornaments.polished("ring", 24)
        + f'<circle r="30.5" fill="{deep}" stroke="{BRASS}" stroke-width=".5"/>'
        + ornaments.beads(40, 27.3, 0.9, f'fill="{BRASS}"')
        + f'<circle r="23.5" fill="{colour}" stroke="url(#ring)" stroke-width="1.7"/>'
        + placed(ornaments.castle(), 0, -0.8, 0.32)
    )
    ground = (
        radial("field", (50, 70), 85, (0.2, colour), (1, deep))
        + '<rect width="100" height="140" fill="url(#field)"/>'
        + pattern()
        + frame(6.5, f'stroke="{deep}" stroke-width="6"')
        + frame(7, f'stroke="{BRASS}" stroke-width=".9"')
        + frame(9.3, f'stroke="{BRASS}" stroke-width=".4"')
        + placed(medallion, 50, 70)
    )
    return printed(width, ground)

"""The backs of the cards: a brass pattern on a deep colour, around the castle."""

from pygame import Surface

from game.language import N_
from scenes.art import ornaments
from scenes.art.card_stock import frame, printed
from scenes.art.ornaments import BRASS
from scenes.art.svg import mix, paint, placed, radial

BACKS = {"claret": N_("Claret"), "sapphire": N_("Sapphire"), "plum": N_("Plum"), "walnut": N_("Walnut")}
# Each is won at the table of the road that it is named for.
KEEPSAKES = {
    "porch": N_("Fireflies"),
    "kitchen": N_("Gingham"),
    "store": N_("Quilt"),
    "fair": N_("Bunting"),
    "lodge": N_("Pines"),
    "castle": N_("Battlements"),
}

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


def _tiled(across: float, down: float, shape: str) -> str:
    """A path's moves, begun again all over the card, with every other row set half a step along."""
    starts = (
        f"M{(column + row % 2 / 2) * across + 50 % across:g} {row * down:g}"
        for row in range(int(140 / down) + 1)
        for column in range(-1, int(100 / across) + 1)
    )
    return "".join(start + shape for start in starts)


def _fireflies() -> str:
    def spots(radius: float, colour: str) -> str:
        ring = f"m{-radius} 0a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0"
        return f'<path d="{_tiled(16, 10, ring)}" {paint("fill", colour)}/>'

    return spots(3.6, BRASS + "24") + spots(2.2, BRASS + "48") + spots(1, "#FFF2C2")


def _gingham() -> str:
    warp = "".join(f"M{x} 0v140" for x in range(2, 100, 12))
    weft = "".join(f"M0 {y}h100" for y in range(4, 140, 12))
    return "".join(
        f'<path d="{way}" stroke-width="6" {paint("stroke", "#FBF6E860")}/>' for way in (warp, weft)
    )


def _quilt() -> str:
    star = "m0-9l2.6 6.4l6.4 2.6l-6.4 2.6l-2.6 6.4l-2.6-6.4l-6.4-2.6l6.4-2.6Z"
    patches = _tiled(20, 10, "m0-10l10 10l-10 10l-10-10Z")
    return f'<path d="{_tiled(20, 10, star)}" {paint("fill", BRASS + "58")}/><path d="{patches}" {_THREAD}/>'


def _bunting() -> str:
    return "".join(
        f'<path d="{_tiled(20, 14, f"m{x} 0h10l-5 10Z")}" {paint("fill", colour)}/>'
        for x, colour in ((0, BRASS + "B0"), (10, "#FBF6E860"))
    )


def _pines() -> str:
    pine = "m0-7l3.4 5h-1.8l3.6 6h-4.4v2.4h-1.6v-2.4h-4.4l3.6-6h-1.8Z"
    return f'<path d="{_tiled(16, 14, pine)}" {paint("fill", BRASS + "80")}/>'


def _battlements() -> str:
    walls = f'<path d="{_tiled(12, 10, "v-4h6v4h6")}" {_THREAD}/>'
    return walls + placed(ornaments.rays(24, 90, paint("fill", BRASS + "48")), 50, 70)


_DESIGNS = {
    "claret": ("#741F38", _lattice),
    "sapphire": ("#1C4C94", _scales),
    "plum": ("#54286E", _sunburst),
    "walnut": ("#5C3820", _parquet),
    "porch": ("#1B4A54", _fireflies),
    "kitchen": ("#A02C24", _gingham),
    "store": ("#59551E", _quilt),
    "fair": ("#8A2468", _bunting),
    "lodge": ("#1A4A2C", _pines),
    "castle": ("#201838", _battlements),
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

"""Things that more than one place has."""

from random import Random

from scenes.art.flat import (
    BOTTOM,
    LEFT,
    RIGHT,
    TOP,
    Fill,
    band,
    box,
    dot,
    fade,
    glow,
    group,
    line,
    oval,
    path,
)
from scenes.art.places.outdoors import FLAGS, FLAME, LAMPLIGHT
from scenes.art.svg import mix, placed

IRON, WALNUT, OAK, CREAM = "#1A1418", "#3A2316", "#7A4C2A", "#F3E6C8"
Swag = tuple[float, float, float, float, float]  # a cord's two ends, and how far it sags


def wall(hole: str, fill: Fill) -> str:
    return path(f"M{LEFT} {TOP}H{RIGHT}V{BOTTOM}H{LEFT}Z{hole}", fill)


def floorboards(y: float, wood: str) -> str:
    seams = "".join(f"M{x} {y:g}L{960 + (x - 960) * 2.2:g} {BOTTOM}" for x in range(LEFT, RIGHT, 80))
    return band(y, BOTTOM, fade(y, 1100, mix(wood, "#000000", 0.4), wood)) + line(seams, "#00000048", 3)


def lantern(x: float, y: float, scale: float = 1) -> str:
    """Its light is at (x, y), and it hangs from far above."""
    lamp = group(
        glow(0, 0, 340, FLAME, 0.55),
        line("M0-92V-600", IRON, 4),
        line("M-12-74a12 12 0 1 1 24 0", IRON, 4),
        path("M-38-42H38L29 46H-29Z", fade(-42, 46, "#FFD27A", "#FFF4CC", "#FFC862")),
        flame(0, 22, 0.4),
        box(-7, 22, 14, 24, CREAM),
        line("M-38-42L-29 46M38-42L29 46M-17-42L-14 46M17-42L14 46", IRON, 4),
        path("M-50-38Q-20-52-12-76H12Q20-52 50-38ZM-36 44H36V54H14L0 68L-14 54H-36Z", IRON),
    )
    return placed(lamp, x, y, scale)


def flame(x: float, y: float, scale: float) -> str:
    tongue = "M0 0C-44 0-44-44-22-66C-20-52-12-50-10-56C-16-80-4-100 10-112C6-84 38-70 38-34C38-12 22 0 0 0Z"
    layers = ("#F0682A", 1), (FLAME, 0.74), ("#FFF1B8", 0.42)
    return placed(group(placed(path(tongue, color), 0, 0, size) for color, size in layers), x, y, scale)


def candle(x: float, y: float, height: float) -> str:
    top = y - height
    return glow(x, top - 12, 90, FLAME) + box(x - 8, top, 16, height, CREAM, 3) + flame(x, top, 0.24)


def jar(x: float, y: float, filling: str, scale: float = 1) -> str:
    glass = group(
        box(-25, -62, 50, 62, "#DDEEF050", 11),
        box(-22, -50, 44, 47, filling, 9),
        box(-20, -72, 40, 12, "#C9A25A", 3),
        box(-14, -38, 28, 20, CREAM, 3),
        line("M-8-28H8", OAK, 2.5),
        line("M-19-52V-14", "#FFFFFF50", 3),
    )
    return placed(glass, x, y, scale)


def shelf(x: float, y: float, width: float) -> str:
    brackets = (path(f"M{at:g} {y:g}h14v52q-14-10-14-30Z", WALNUT) for at in (x + 26, x + width - 40))
    return group(box(x + 6, y + 12, width - 12, 16, "#00000030"), brackets, box(x, y, width, 15, OAK, 3))


def books(x: float, y: float, count: int, seed: int) -> str:
    rng, colors = Random(seed), ("#8E3428", "#2E6258", "#C79A44", "#3A4A7A")
    spines = [(x + 23 * index, rng.uniform(54, 80), colors[index % 4]) for index in range(count)]
    return group(
        box(left, y - tall, 21, tall, color, 2) + box(left + 3, y - tall + 10, 15, 4, "#F0CB78")
        for left, tall, color in spines
    )


def string_lights(swag: Swag, count: int, size: float = 8) -> str:
    colors = LAMPLIGHT, "#FFC0A0", LAMPLIGHT, "#C8F0D8"
    bulbs = (
        glow(x, y + size, 6 * size, FLAME) + oval(x, y + size, 0.8 * size, size, colors[index % 4])
        for index, (x, y) in enumerate(_along(swag, count))
    )
    return group(_cord(swag, size / 3), bulbs)


def bunting(swag: Swag, count: int, size: float = 44) -> str:
    spots = _along(swag, 2 * count + 1)
    flags = (
        path(
            f"M{left:f} {high:f}L{right:f} {low:f}L{(left + right) / 2:f} {(high + low) / 2 + size:f}Z",
            FLAGS[index % 4],
        )
        for index, ((left, high), (right, low)) in enumerate(zip(spots[:-2:2], spots[2::2], strict=True))
    )
    return group(flags, _cord(swag, 2.5))


def vine(x: float, top: float, bottom: float, seed: int, leaf: str, flower: str = "") -> str:
    rng, parts = Random(seed), []
    for index, y in enumerate(range(round(top), round(bottom), 17)):
        at, color = x + rng.uniform(-26, 26), mix(leaf, "#B8D878", rng.uniform(0, 0.3))
        parts.append(
            placed(
                path("M0 0Q-20-16 0-40Q20-16 0 0Z", color), at, y, rng.uniform(0.7, 1.1), rng.uniform(40, 320)
            )
        )
        if flower and index % 5 == 2:
            parts.append(dot(at, y - 20, 13, flower) + dot(at, y - 20, 4.5, CREAM))
    return group(parts)


def _along(swag: Swag, count: int) -> list[tuple[float, float]]:
    x, y, end_x, end_y, sag = swag
    shares = [(index + 0.5) / count for index in range(count)]
    return [(x + (end_x - x) * at, y + (end_y - y) * at + 4 * sag * at * (1 - at)) for at in shares]


def _cord(swag: Swag, width: float) -> str:
    x, y, end_x, end_y, sag = swag
    return line(
        f"M{x:g} {y:g}Q{(x + end_x) / 2:g} {(y + end_y) / 2 + 2 * sag:g} {end_x:g} {end_y:g}", IRON, width
    )

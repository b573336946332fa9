"""The Fair by night, under strings of lights."""

from math import cos, sin, tau

from scenes.art.flat import BOTTOM, TOP, band, box, dot, fade, glow, group, line, mirrored, oval, path, ring
from scenes.art.places import outdoors as out
from scenes.art.places import props
from scenes.art.places.outdoors import FLAGS, FLAME, LAMPLIGHT
from scenes.art.places.props import CREAM
from scenes.art.svg import mix, placed


def picture() -> str:
    return group(
        band(TOP, 800, fade(0, 700, "#0E1038", "#2A1A5C", "#6A2A72", "#C8507A")),
        out.stars(480),
        out.firework(1560, 270, 120, "#FF9A7A"),
        out.firework(1730, 400, 70, "#8FE8D0"),
        out.firework(760, 400, 60, "#FFD870"),
        out.hill(1190, 560, 900, 170, "#46286A"),
        out.castle(1194, 561, 0.8, "#6A4690", "#34205E"),
        out.ridge(680, 22, 9, "#32205A"),
        out.pines(740, 96, 6, "#221848"),
        band(736, BOTTOM, fade(736, 1080, "#5A3050", "#22162E")),
        glow(960, 760, 1100, FLAME, 0.45, 0.22),
        ferris_wheel(390, 770, 1),
        (tent(x, 770, 0.5, color) for x, color in ((760, FLAGS[2]), (1000, "#E0A030"), (-300, FLAGS[2]))),
        tent(1640, 800, 1.25, FLAGS[0]),
        tent(2250, 790, 0.8, FLAGS[2]),
        mirrored(_pole()),
        (props.bunting((x, 8, x + 640, 8, 34), 12) for x in range(-640, 2560, 640)),
        placed(_balloons(), 120, 1000),
        placed(_prize_pumpkin(), 1810, 1050),
    )


def ferris_wheel(x: float, y: float, scale: float) -> str:
    """It stands on (x, y), 600 high at scale 1."""

    def rim(index: int, count: int, radius: float = 270) -> tuple[float, float]:
        return radius * cos(tau * index / count), radius * sin(tau * index / count)

    def car(index: int) -> str:
        color = FLAGS[index % 3]
        body = line("M-18 14V36M18 14V36", CREAM, 2.5) + path(
            "M-26 16Q0-10 26 16ZM-26 34H26Q26 58 0 58Q-26 58-26 34Z", color
        )
        return placed(glow(0, 26, 50, FLAME) + body, *rim(index, 12))

    wheel = group(
        glow(0, 0, 430, "#FF9A8A", 0.3),
        line("".join("M0 0L{:.1f} {:.1f}".format(*rim(index, 12)) for index in range(12)), "#D8A8C0", 4),
        ring(0, 0, 270, "#E8C0C8", 7) + ring(0, 0, 236, "#D8A8C0", 3) + ring(0, 0, 110, "#D8A8C0", 3),
        (dot(*rim(index, 12, reach), 4, LAMPLIGHT) for index in range(12) for reach in (70, 110, 152, 194)),
        (glow(*rim(index, 48), 22, FLAME) + dot(*rim(index, 48), 5, LAMPLIGHT) for index in range(48)),
        line("M-130 330L0 0L130 330M-78 200H78", "#2A1A48", 15),
        map(car, range(12)),
        dot(0, 0, 28, FLAGS[0]) + dot(0, 0, 14, LAMPLIGHT),
    )
    return placed(placed(wheel, 0, -330), x, y, scale)


def tent(x: float, y: float, scale: float, color: str) -> str:
    """It stands on (x, y), 400 wide and 320 high at scale 1."""
    stripes = [(left, CREAM if index % 2 else color) for index, left in enumerate(range(-198, 198, 44))]
    top = group(
        path(
            f"M0-270Q{left * 0.35:g}-180 {left}-140a22 22 0 0 0 44 0Q{(left + 44) * 0.35:g}-180 0-270Z", fill
        )
        for left, fill in stripes
    )
    canvas = group(
        (box(left * 0.92, -140, 41, 140, mix(fill, "#3A1848", 0.3)) for left, fill in stripes),
        glow(0, -30, 190, FLAME, 0.7),
        path("M0-124Q-14-50-62 0H62Q14-50 0-124Z", fade(-124, 0, "#FFB860", "#FFF0C0")),
        line("M0-268V-320", CREAM, 3) + path("M0-320l46 12l-46 13Z", FLAGS[1]),
        top,
        (glow(left, -140, 22, FLAME) + dot(left, -140, 4.5, "#FFF8DC") for left in range(-198, 199, 44)),
    )
    return placed(canvas, x, y, scale)


def _pole() -> str:
    bands = (path(f"M44 {y}l28-20v26l-28 20Z", FLAGS[0]) for y in range(170, 940, 56))
    return group(
        props.string_lights((58, 140, 620, -10, 60), 10),
        props.string_lights((-640, 100, 58, 140, 90), 11),
        box(44, 130, 28, 830, "#E2D2B8"),
        bands,
        box(62, 130, 10, 830, "#2A123040"),
        dot(58, 120, 21, "#E2B858"),
    )


def _balloons() -> str:
    bunch = (-44, -430, FLAGS[2]), (50, -456, FLAGS[1]), (6, -364, FLAGS[0])
    strings = (line(f"M{x} {y}Q{x} -200 0-80", "#F3E6C8A0", 2) for x, y, __ in bunch)
    balloons = (
        oval(x, y, 42, 52, color)
        + path(f"M{x} {y + 48}l8 13h-16Z", color)
        + oval(x - 15, y - 20, 8, 14, "#FFFFFF60")
        for x, y, color in bunch
    )
    return group(strings, balloons, placed(_bale(), 0, 50))


def _bale() -> str:
    straw = "M-110-104h60M-20-92h70M70-106h44M-96-66h50M10-58h80M-116-28h70M-10-24h50"
    return group(
        oval(0, 0, 170, 16, "#00000050"),
        box(-136, -130, 272, 130, fade(-130, 0, "#D0A048", "#7E5628"), 16),
        line(straw, "#F4D888A0", 3),
        line("M-66-128V-2M66-128V-2", "#5A3420", 5),
    )


def _prize_pumpkin() -> str:
    lobes = (
        (-48, 46, "#B8501C"),
        (48, 46, "#B8501C"),
        (-22, 42, "#D8701F"),
        (22, 42, "#D8701F"),
        (0, 26, "#EE8C2E"),
    )
    ribbon = path("M30-176l-12 70l16-10l10 14l6-70l14 62l8-14l16 6l-24-62Z", "#2E52B0") + dot(
        46, -184, 25, "#3E6AD0"
    )
    return group(
        _bale(),
        line("M0-250q0-24 16-30", "#4E5A2A", 14),
        (oval(x, -190, width, 64, color) for x, width, color in lobes),
        ribbon + dot(46, -184, 12, LAMPLIGHT),
    )

"""The Porch at sundown. The Castle is a speck on the farthest hill."""

from random import Random

from scenes.art.flat import LEFT, RIGHT, TOP, band, box, dot, fade, glow, group, line, mirrored, oval, path
from scenes.art.places import outdoors as out
from scenes.art.places import props
from scenes.art.svg import mix, placed

_WOOD, _LIT = "#2B1814", "#8A5230"


def picture() -> str:
    return group(
        band(TOP, 700, fade(40, 600, "#171A48", "#2F2766", "#623A82", "#B85A7C", "#F29468", "#FFD08A")),
        out.stars(380),
        glow(620, 570, 620, "#FFD890", 0.6, 0.55),
        dot(620, 560, 62, "#FFEDB8"),
        out.cloud(420, 440, 1.1, fade(-70, 0, "#9A4E84", "#F4987A")),
        out.cloud(900, 476, 0.6, fade(-70, 0, "#C86A80", "#FFB886")),
        out.cloud(1600, 410, 0.9, fade(-70, 0, "#7A4486", "#DC7C7C")),
        out.crescent(1400, 360, 28),
        line(
            "M770 392q10-10 20 0q10-10 20 0M828 366q8-8 16 0q8-8 16 0M846 408q7-7 14 0q7-7 14 0", "#3A2458", 3
        ),
        out.hill(1270, 506, 900, 84, "#A4608C"),
        out.castle(1272, 508, 0.22, "#7E4C84", "#5E3874"),
        out.ridge(572, 26, 3, fade(540, 660, "#A4608C", "#D8868A")),
        out.ridge(620, 34, 8, fade(590, 720, "#68447E", "#96587E"), 380),
        out.pines(684, 64, 2, "#43346C"),
        out.ridge(690, 14, 5, fade(670, 800, "#43346C", "#54406E")),
        out.pines(790, 140, 4, "#262750"),
        band(780, 960, "#1A1F40"),
        out.pines(860, 400, 11, "#141A36", (LEFT, 330)),
        out.pines(860, 400, 12, "#141A36", (1640, RIGHT)),
        out.fireflies(560, 880, 70),
        props.floorboards(900, "#4E2E1E"),
        _railing(),
        mirrored(_post()),
        _roof(),
        props.vine(128, 150, 900, 1, "#1F4A3C", "#8E86E0"),
        props.vine(1792, 420, 900, 2, "#1F4A3C", "#8E86E0"),
        props.lantern(370, 300),
        _fern(1610, 250),
        placed(_rocker(), 110, 1060, 1.05),
        placed(_geraniums(), 1830, 1050),
    )


def _railing() -> str:
    spindle = "M-6 0H6V14Q14 40 7 76Q4 92 7 104V130H-7V104Q-4 92-7 76Q-14 40-6 14Z"
    return group(
        (placed(path(spindle, _WOOD), x, 752) for x in range(LEFT, RIGHT, 50)),
        band(730, 756, "#42261A"),
        band(730, 735, _LIT),
        band(878, 902, _WOOD),
    )


def _post() -> str:
    return group(
        box(96, 0, 60, 920, _WOOD),
        box(148, 0, 8, 920, "#6A3C26"),
        (box(86, y, 80, 16, "#42261A", 5) for y in (290, 316, 690)),
        box(86, 860, 80, 66, "#42261A", 4),
        mirrored(line("M156 270Q170 100 340 74M156 150a38 38 0 1 1 38 38a20 20 0 0 1-14-34", _WOOD, 13), 126),
    )


def _roof() -> str:
    scallops = (dot(x, 58, 20, _WOOD) + dot(x, 62, 5, "#2A2460") for x in range(LEFT, RIGHT, 40))
    return group(band(TOP, 58, _WOOD), scallops, band(36, 41, "#5A3422"))


def _fern(x: float, y: float) -> str:
    rng, fronds = Random(4), []
    for turn in (*range(-110, 111, 20), -140, 140):
        color, bend = mix("#1C4A3A", "#4E8A50", rng.random()), 1 if turn > 0 else -1
        spots = [(bend * 0.4 * step**2, -9 * step, 19 - 1.15 * step) for step in range(1, 15)]
        frond = group(placed(oval(0, 0, size, 5, color), at, up, 1, bend * -up / 3) for at, up, size in spots)
        fronds.append(placed(frond, 0, 0, rng.uniform(0.75, 1), turn))
    pot = path("M-50 4H50Q46 64 0 66Q-46 64-50 4Z", "#9A4E30") + box(-56, -2, 112, 14, "#B8653C", 6)
    return placed(group(line("M-48 0L0-150L48 0M0-150V-400", props.IRON, 3), fronds, pot), x, y)


def _rocker() -> str:
    frame = "M-70-330L-40-130H110M-40-130L-56-20M96-130L104-22M-54-220H96V-130M-50-70H100"
    return group(
        oval(20, 0, 170, 18, "#00000040"),
        line(frame + "M-120-44Q20 22 160-44", "#8A5632", 15),
        path("M-84-316H-40L-14-176L-78-166Z", "#A8402E"),
        line("M-82-280H-34M-81-244H-28M-80-208H-21M-62-314L-46-172", "#F0D8A8", 5),
        box(-40, -156, 144, 24, "#3E7A70", 12),
    )


def _geraniums() -> str:
    rng = Random(5)
    leaves = (
        dot(rng.uniform(-66, 66), rng.uniform(-160, -100), 27, mix("#1C4A3A", "#3E7A48", rng.random()))
        for __ in range(16)
    )
    heads = (-50, -186), (8, -214), (56, -172)
    petals = (
        dot(x + rng.uniform(-15, 15), y + rng.uniform(-13, 13), 10, mix("#C83232", "#F87A5E", rng.random()))
        for x, y in heads * 9
    )
    pot = path("M-56-84H56L42 0H-42Z", "#9A4E30") + box(-64, -100, 128, 24, "#B8653C", 5)
    return group(oval(0, 0, 90, 14, "#00000040"), leaves, petals, pot)

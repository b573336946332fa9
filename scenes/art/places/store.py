"""The Store after closing, on a fall night."""

from random import Random

from scenes.art.flat import (
    LEFT,
    RIGHT,
    TOP,
    band,
    box,
    dot,
    fade,
    glow,
    group,
    line,
    mirrored,
    oval,
    path,
    ring,
)
from scenes.art.places import outdoors as out
from scenes.art.places import props
from scenes.art.places.props import CREAM, IRON, OAK, WALNUT
from scenes.art.svg import mix, placed

_LABELS = "#B83A2C", "#E0A838", "#3E7A62", "#3E5E96"
_TRIM = "#27463A"
_GLASS = "M600 640V370Q600 310 660 310H1260Q1320 310 1320 370V640Z"


def picture() -> str:
    boards = "".join(
        f"M{LEFT} {y}H{590 if 300 < y < 650 else RIGHT}M1330 {y}H{RIGHT}" for y in range(-240, 900, 46)
    )
    return group(
        _view(),
        props.wall(_GLASS, fade(0, 800, "#24160F", "#5A3A20", "#6E4826")),
        line(boards, "#00000034", 3),
        props.floorboards(900, "#5A3A22"),
        line(_GLASS, _TRIM, 24) + line("M790 310V640M1130 310V640", _TRIM, 9),
        line(_GLASS, "#D6A43E", 2),
        line("M640 450L730 360M650 480L750 380", "#FFFFFF18", 9),
        (_shelves(x, seed) for seed, x in enumerate((-500, 0, 1420, 1920))),
        _counter(),
        band(TOP, 36, "#1E120C") + band(36, 44, OAK),
        mirrored(props.lantern(548, 340, 0.7)),
        placed(_potbelly(), 1790, 1030),
        placed(_barrel(), 130, 1050),
    )


def _view() -> str:
    leaves = "#B8562A", "#D08A30", "#8E3A2A"
    trees = (620, 150), (700, 110), (770, 84), (1180, 90), (1246, 124), (1316, 160)
    return group(
        band(290, 660, fade(310, 580, "#10244A", "#23527A", "#6A9A98")),
        out.stars(480, 500),
        out.moon(1220, 400, 34),
        out.cloud(700, 470, 0.5, "#8FB8C040"),
        out.hill(960, 536, 640, 90, "#2C5068"),
        out.castle(962, 537, 0.58, "#4E6690", "#2A3A68"),
        out.ridge(600, 14, 6, "#1E3C4A", 190),
        (out.leafy_tree(x, 650, height, leaves[index % 3]) for index, (x, height) in enumerate(trees)),
    )


def _shelves(x: float, seed: int) -> str:
    rng = Random(seed + 3)
    kinds = [_cans, _preserves, _bolts, _cartons, _bottles]
    rng.shuffle(kinds)
    goods = (
        placed(kinds[(2 * row + side) % 5](rng), 34 + 222 * side, 230 + 122 * row)
        for row in range(4)
        for side in (0, 1)
    )
    case = group(
        box(8, 100, 484, 620, "#22140E"),
        glow(250, 360, 330, out.FLAME, 0.2),
        goods,
        (box(8, y, 484, 14, OAK) + box(8, y + 14, 484, 10, "#00000040") for y in range(230, 700, 122)),
        box(0, 100, 20, 620, _TRIM) + box(480, 100, 20, 620, _TRIM),
        box(-10, 84, 520, 30, _TRIM, 4) + box(-10, 106, 520, 3, "#D6A43E"),
    )
    return placed(case, x, 0)


def _cans(rng: Random) -> str:
    color = rng.choice(_LABELS)
    can = box(0, -44, 44, 44, "#B4B8B8", 4) + box(0, -38, 44, 32, color) + dot(22, -22, 9, CREAM)
    return group(
        placed(can, x, y) for x, y in ((4, 0), (54, 0), (104, 0), (154, 0), (29, -45), (79, -45), (129, -45))
    )


def _preserves(rng: Random) -> str:
    fillings = rng.sample(("#B82E34", "#E8962E", "#6E3A72", "#7E9A34"), 3)
    return group(props.jar(36 + 68 * index, 0, color, 1.15) for index, color in enumerate(fillings))


def _bolts(rng: Random) -> str:
    colors = rng.sample(_LABELS, 4)
    return group(
        box(6 + 8 * (row % 2), -23 * (row + 1), 186, 22, color, 11)
        + line(f"M28 {-23 * row - 12}H180", CREAM + "A0", 4, "1 15")
        for row, color in enumerate(colors)
    )


def _cartons(rng: Random) -> str:
    return group(
        box(x, -tall, 60, tall, color, 3)
        + oval(x + 30, 32 - tall, 20, 17, CREAM)
        + line(f"M{x + 14} -16h32", CREAM, 4)
        for x, tall, color in zip((4, 72, 140), (92, 76, 86), rng.sample(_LABELS, 3), strict=True)
    )


def _bottles(rng: Random) -> str:
    outline = "M-16 0V-48Q-16-58-6-66V-88H6V-66Q16-58 16-48V0Z"
    colors = (rng.choice(("#3E7A52", "#A8642A", "#4E7AA0")) for __ in range(5))
    label = box(-16, -38, 32, 22, CREAM) + box(-7, -94, 14, 8, "#C9A25A")
    return group(
        placed(path(outline, color) + label, 22 + 40 * index, 0) for index, color in enumerate(colors)
    )


def _counter() -> str:
    panels = (line(f"M{x} 750h160v130h-160Z", "#16281F", 6) for x in range(LEFT + 20, RIGHT, 200))
    scale = group(
        path("M-40 0L-26-40H26L40 0Z", "#B83A2C"),
        dot(0, -66, 40, "#B83A2C") + dot(0, -66, 31, CREAM) + ring(0, -66, 24, "#00000030", 2),
        line("M0-66L14-86", IRON, 3) + line("M0-106V-116", IRON, 8),
        path("M-56-132H56Q40-112 0-112Q-40-112-56-132Z", "#E2B858"),
    )
    return group(
        band(716, 910, fade(716, 910, "#2F5646", "#182C22")),
        panels,
        band(694, 720, "#96602F") + band(694, 699, "#C89050"),
        placed(scale, 150, 694),
    )


def _potbelly() -> str:
    return group(
        oval(0, 0, 150, 20, "#00000050"),
        box(-26, -1400, 52, 1080, "#241C20") + box(-18, -1400, 8, 1080, "#463A40"),
        (box(-32, y, 64, 12, "#463A40", 4) for y in (-820, -560)),
        line("M-60-50L-84-4M60-50L84-4", IRON, 20),
        path(
            (
                "M-58-330H58C60-280 112-250 112-180C112-120 70-90 66-60H-66"
                "C-70-90-112-120-112-180C-112-250-60-280-58-330Z"
            ),
            "#2A2226",
        ),
        box(-82, -346, 164, 22, "#584C52", 10) + box(-88, -68, 176, 22, "#584C52", 10),
        line("M-84-200Q-80-244-48-276", "#6A5C62", 7),
        glow(0, -180, 170, "#FF7A2A", 0.6),
        box(-54, -232, 108, 100, "#7A2A14", 22),
        props.flame(0, -134, 0.8),
        line("M-54-232H54V-132H-54ZM-18-232V-132M18-232V-132", IRON, 8),
    )


def _barrel() -> str:
    rng = Random(2)
    spots = (
        [(x, -236) for x in range(-72, 73, 36)]
        + [(x, -262) for x in range(-54, 55, 36)]
        + [(-18, -288), (18, -286)]
    )
    apples = (
        dot(x, y, 21, mix("#A82420", "#E0562E", rng.random())) + dot(x - 7, y - 8, 5, "#FFFFFF58")
        for x, y in reversed(spots)
    )
    return group(
        oval(0, 0, 140, 18, "#00000050"),
        apples,
        path("M-94-230H94Q124-115 94 0H-94Q-124-115-94-230Z", fade(-230, 0, "#A8703A", OAK, WALNUT)),
        line(
            "M-56-228Q-74-115-56-2M-18-228Q-24-115-18-2M18-228Q24-115 18-2M56-228Q74-115 56-2", "#00000040", 3
        ),
        line("M-100-186Q0-172 100-186M-100-48Q0-34 100-48", "#2A2226", 14),
    )

"""The whole valley: the map of the road by night, and the view back from the Castle at dawn."""

from itertools import pairwise
from random import Random

from scenes.art.flat import (
    BOTTOM,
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
)
from scenes.art.places import outdoors as out
from scenes.art.places import props
from scenes.art.places.fair import ferris_wheel, tent
from scenes.art.places.outdoors import FLAGS, FLAME, LAMPLIGHT
from scenes.art.places.props import CREAM, WALNUT
from scenes.art.svg import mix, placed

Point = tuple[float, float]
# The road passes each place at its stop, and bends toward two points between one stop and the next.
STOPS: tuple[Point, ...] = ((330, 800), (860, 812), (1440, 790), (1130, 560), (520, 490), (1450, 330))
_BENDS: tuple[tuple[Point, Point], ...] = (
    ((500, 850), (660, 770)),
    ((1060, 854), (1220, 810)),
    ((1900, 748), (1720, 560)),
    ((900, 560), (720, 560)),
    ((20, 370), (900, 400)),
)


def on_the_road(distance: float) -> Point:
    """0 is the first stop, 1 the second, and so on."""
    leg = min(int(distance), len(_BENDS) - 1)
    at, points = distance - leg, (STOPS[leg], *_BENDS[leg], STOPS[leg + 1])
    weights = (1 - at) ** 3, 3 * at * (1 - at) ** 2, 3 * at**2 * (1 - at), at**3
    x, y = (
        sum(weight * point[axis] for weight, point in zip(weights, points, strict=True)) for axis in (0, 1)
    )
    return x, y


def road_map() -> str:
    return group(
        band(TOP, 500, fade(0, 380, "#12163E", "#2E2A6C", "#7A4684", "#E88C72")),
        out.stars(250),
        out.crescent(1740, 120, 30),
        out.cloud(1080, 230, 0.7, fade(-70, 0, "#6A4488", "#D07C84")),
        (out.peak(x, y, size, "#54487E", "#C8B4D8") for x, y, size in _PEAKS),
        out.hill(1450, 306, 1700, 170, fade(0, 120, "#4E5088", "#3A4A74")),
        out.castle(1452, 308, 0.76, "#8072B4", "#3A2E78"),
        out.ridge(338, 8, 4, fade(330, 520, "#3E5078", "#34586C")),
        _woods(340, 440, 46, "#263A5C", 150),
        out.ridge(500, 26, 7, fade(470, 680, "#376468", "#28505A"), 420),
        _woods(480, 620, 66, "#1C3E4C", 80),
        out.ridge(680, 26, 12, fade(650, 1000, "#3E7460", "#1A3C3C"), 460),
        _pond(),
        _road(),
        _woods(690, 900, 100, "#163638", 46),
        (
            placed(glow(0, -20, 230, FLAME, 0.35, 0.6) + building, x, y - 26, size)
            for building, (x, y), size in zip(_buildings(), STOPS, _SIZES, strict=False)
        ),
        out.fireflies(620, 920, 40),
        out.pines(1056, 170, 3, "#0E2228"),
        band(1030, BOTTOM, "#0E2228"),
    )


_PEAKS = (
    (-300, 170, 0.8),
    (130, 205, 0.65),
    (470, 180, 0.75),
    (800, 230, 0.55),
    (1860, 200, 0.7),
    (2260, 170, 0.8),
)
_SIZES = 1.0, 1.0, 1.0, 0.9, 0.8


def dawn() -> str:
    lights = (760, 566, 0.2), (1160, 590, 0.27), (640, 640, 0.36), (1300, 690, 0.56), (900, 736, 0.6)
    merlons = (
        box(x, 780, 130, 70, fade(780, 850, "#8A6EA0", "#5A4884"), 6) + box(x - 6, 772, 142, 16, "#E8B8A8", 5)
        for x in range(LEFT + 35, RIGHT, 220)
    )
    return group(
        band(TOP, 700, fade(0, 560, "#1C2260", "#4A3E8E", "#B8649A", "#FFA878", "#FFE6A8")),
        out.stars(170, 110),
        placed(
            group(
                placed(path("M0 0L-70-1500H70Z", "#FFF0C012"), 0, 0, 1, turn) for turn in range(-80, 81, 16)
            ),
            960,
            530,
        ),
        glow(960, 520, 760, "#FFE8A0", 0.8, 0.6),
        dot(960, 510, 86, "#FFF8D8"),
        out.cloud(430, 420, 1.1, fade(-70, 0, "#C8709A", "#FFC898"))
        + out.cloud(1500, 390, 1.2, fade(-70, 0, "#B8689A", "#FFC098")),
        out.firework(250, 200, 110, "#FFD870") + out.firework(1680, 180, 120, "#8FE8D0"),
        out.ridge(540, 20, 3, fade(520, 620, "#D08A9A", "#F0B09A")),
        out.ridge(590, 22, 8, fade(570, 680, "#8E6E9A", "#C08E98"), 380),
        out.ridge(650, 18, 5, fade(630, 800, "#566C86", "#4A7470")),
        line(
            "M760 570Q1000 570 1160 594Q1240 616 900 622Q640 626 640 646"
            "Q660 672 1040 672Q1320 672 1300 698Q1260 730 900 742Q760 760 960 830",
            "#F8DCA8",
            6,
        ),
        (placed(building, *at) for building, at in zip(_buildings(), lights, strict=True)),
        out.pines(836, 70, 4, "#2E4A5C"),
        merlons,
        band(840, BOTTOM, fade(840, 1080, "#5A4884", "#241C4C")),
        line(
            "".join(
                f"M{x + row % 2 * 70} {850 + 64 * row}h128v56"
                for row in range(8)
                for x in range(LEFT, RIGHT, 140)
            ),
            "#140C3030",
            3,
        ),
        mirrored(props.bunting((-640, 60, -40, 150, 60), 11) + props.bunting((-40, 150, 460, -60, 40), 10)),
    )


def _road() -> str:
    spots = [on_the_road(step / 40) for step in range(201)]
    spots = [(330 - 25 * step, 800 - 7 * step + 0.3 * step**2) for step in range(40, 0, -1)] + spots
    legs = [(f"M{x:.1f} {y:.1f}L{to[0]:.1f} {to[1]:.1f}", (y - 180) / 15) for (x, y), to in pairwise(spots)]
    return group(
        (line(leg, "#22343E", width + 8) for leg, width in legs),
        (line(leg, mix("#A890A0", "#D8B880", min(1, width / 40)), width) for leg, width in legs),
    )


def _woods(top: float, bottom: float, height: float, color: str, count: int) -> str:
    """Trees in clumps, clear of the road and of the places."""
    rng, road = Random(count), [on_the_road(step / 12) for step in range(61)]
    clumps = [(rng.uniform(LEFT, RIGHT), rng.uniform(top, bottom)) for __ in range(count)]
    trees = [(y + rng.uniform(-12, 12), x + rng.uniform(-1, 1) * height * 0.6) for x, y in clumps * 3]
    return group(
        out.pine(x, y, height * rng.uniform(0.7, 1.1), mix(color, "#4E8A78", rng.uniform(0, 0.22)))
        for y, x in sorted(trees)
        if all(abs(x - at) > 70 or not -30 < y - level < height + 20 for at, level in road)
        and all(abs(x - at) > 200 or not -130 < y - level < 150 for at, level in STOPS)
        and not (x < 330 and 740 < y < 900)
        and not (440 < x < 800 and 600 < y < 780)
    )


def _pond() -> str:
    return group(
        oval(610, 668, 150, 30, "#28505A") + oval(610, 666, 142, 25, fade(640, 690, "#C88A90", "#5A6AA0")),
        line("M530 664h60M620 674h70M640 656h40", "#FFF0D080", 2.5),
    )


def _buildings() -> tuple[str, ...]:
    """The first five places from outside. Each stands on the origin, about 240 wide."""
    cabin = group(
        out.leafy_tree(-130, 0, 150, "#2A5A48"),
        box(44, -150, 22, 50, "#6A4A44") + out.smoke(56, -164, 0.8),
        box(-90, -84, 180, 84, "#7A4A30"),
        _pane(-52, -56) + _pane(52, -56) + box(-15, -62, 30, 56, LAMPLIGHT, 2),
        path("M-118-72L-78-132H78L118-72Z", "#4A3048") + box(-120, -76, 240, 7, "#C8A078"),
        line("M-108-70V-4M-28-70V-4M28-70V-4M108-70V-4M-108-28H-28M28-28H108", CREAM, 4),
        line("".join(f"M{x}-28V-6M{-x}-28V-6" for x in range(41, 108, 13)), CREAM, 2),
        box(-116, -7, 232, 9, WALNUT),
    )
    farmhouse = group(
        out.leafy_tree(136, 0, 120, "#2A5A48"),
        box(70, -124, 20, 50, "#9A4A38") + out.smoke(80, -138, 0.8),
        box(0, -66, 108, 66, "#C8B490") + path("M0-104H96L118-62H0Z", "#8E3428"),
        path("M-100 0V-96L-44-152L12-96V0Z", "#EAD9B0"),
        line("M-110-90L-44-156L22-90", "#B8402E", 13),
        _pane(-70, -54)
        + _pane(-44, -108)
        + _pane(40, -46)
        + _pane(80, -46)
        + box(-36, -54, 28, 54, "#2F5E58", 2),
        line("".join(f"M{x}-20V2" for x in range(-160, -104, 11)) + "M-162-10H-104", CREAM, 4),
    )
    awning = (
        path(f"M{x}-86h22v22a11 11 0 0 1-22 0Z", CREAM if x % 44 else FLAGS[2]) for x in range(-110, 110, 22)
    )
    store = group(
        out.leafy_tree(-136, 0, 120, "#B8562A"),
        path("M-100 0V-130H-56V-152H56V-130H100V0Z", "#9A3A2C"),
        line("M-104-130H-56V-152H56V-130H104", CREAM, 5),
        box(-52, -128, 104, 28, CREAM, 4) + line("M-38-114H38", "#9A3A2C", 6, "8 9"),
        box(-84, -60, 56, 44, LAMPLIGHT) + box(28, -60, 56, 44, LAMPLIGHT) + box(-15, -60, 30, 60, "#27463A"),
        line("M-56-60V-16M56-60V-16", WALNUT, 3),
        awning,
        box(108, -36, 30, 36, props.OAK, 8) + line("M109-26H137M109-10H137", WALNUT, 3),
    )
    fair = ferris_wheel(-56, 0, 0.33) + tent(66, 4, 0.42, FLAGS[0])
    lodge = group(
        out.pine(-128, 0, 150, "#1C3E4C", "#DCE8F8") + out.pine(132, 0, 126, "#1C3E4C", "#DCE8F8"),
        box(46, -150, 26, 100, "#7A6E70") + out.smoke(60, -164, 0.8),
        path("M-100 0L0-166L100 0Z", "#6A4028"),
        path("M-44-52L0-126L44-52Z", LAMPLIGHT) + line("M0-126V-52M-22-88H22M-66-48H66", WALNUT, 4),
        _pane(-44, -34) + _pane(44, -34) + box(-13, -40, 26, 40, WALNUT),
        line("M-108 0L0-172L108 0", WALNUT, 14) + line("M-112-8L0-182L112-8", "#DCE8F8", 9),
    )
    return cabin, farmhouse, store, fair, lodge


def _pane(x: float, y: float) -> str:
    return box(x - 13, y, 26, 26, LAMPLIGHT, 2) + line(f"M{x:g} {y:g}v26m-13-13h26", WALNUT, 2.5)

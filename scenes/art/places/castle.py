"""The Castle's own courtyard, at midnight."""

from random import Random

from game.core.cards import Colour
from scenes.art import ornaments
from scenes.art.flat import LEFT, RIGHT, TOP, band, box, dot, fade, glow, group, line, mirrored, path
from scenes.art.places import outdoors as out
from scenes.art.places import props
from scenes.art.places.props import IRON
from scenes.art.shapes import FILL, INK
from scenes.art.svg import mix, paint, placed

_STONE = "#4A4080"


def picture() -> str:
    banners = zip((120, 330, 1590, 1800), Colour, strict=True)
    return group(
        band(TOP, 900, fade(0, 800, "#080828", "#1C1656", "#46308A", "#8A56A0")),
        out.stars(640, 420),
        out.moon(960, 530, 226),
        out.cloud(660, 520, 1.0, "#A890D0B0") + out.cloud(1270, 440, 0.8, "#B8A0DCB0"),
        out.ridge(730, 40, 2, "#32266A"),
        out.castle(960, 870, 1.86, "#54468E", "#261C5C"),
        placed(_masonry(), 960, 870, 1.86),
        _paving(),
        mirrored(_rampart()),
        (placed(_banner(color), x, 330 if 200 < x < 1700 else 150) for x, color in banners),
        mirrored(placed(_brazier(), 120, 1040)),
        mirrored(props.vine(228, 420, 880, 3, "#1C4440")),
    )


def _masonry() -> str:
    """Seen only from so near."""
    courses = "M-30-184h22M8-176h20M-32-122h16M14-112h20M-38-70h14M20-60h20M-46-240h26M10-232h30"
    wing = "M70-156h14M82-108h12M128-108h16M140-60h20M128-36h16M60-66h22M96-72h18M66-20h16"
    return group(line(courses, "#1A123C48", 1.4), mirrored(line(wing, "#1A123C48", 1.4), 0))


def _paving() -> str:
    joints = "".join(f"M{LEFT} {y}H{RIGHT}" for y in (900, 940, 996, 1070, 1170))
    return props.floorboards(872, "#3E3468") + line(joints, "#00000048", 3)


def _rampart() -> str:
    rng = Random(8)

    def stones(left: int, right: int, top: int) -> str:
        return group(
            box(
                x + y // 44 % 2 * 30,
                y,
                58,
                36,
                mix(_STONE, rng.choice(("#161034", "#8A78B8")), rng.uniform(0.1, 0.3)),
                5,
            )
            for y in range(top, 850, 44)
            for x in range(left, right - 88, 66)
            if rng.random() < 0.5
        )

    return group(
        box(LEFT, 300, 460 - LEFT, 590, fade(300, 890, "#362C68", "#241C4C")),
        (box(x, 256, 50, 50, "#362C68") for x in range(410, LEFT, -84)),
        stones(236, 470, 330),
        box(0, 100, 236, 810, fade(100, 910, _STONE, "#2C2458")),
        box(206, 100, 30, 810, "#8A78B840"),
        stones(6, 230, 150),
        path("M-24 10H36V52H88V10H148V52H200V10H260V92Q256 120 236 126H0Q-20 120-24 92Z", "#5A4E94"),
        box(-14, 886, 264, 34, "#3E3474", 6),
    )


def _banner(color: Colour) -> str:
    emblem = placed(ornaments.shape(color, paint("fill", INK[color])), 0, 130, 3.4)
    return group(
        path("M-52 8H68V300L8 254L-52 300Z", "#00000040"),
        path("M-60 0H60V290L0 244L-60 290Z", fade(0, 290, FILL[color], mix(FILL[color], "#140C30", 0.3))),
        line("M-49 6V266L0 229L49 266V6", "#E2B858", 3),
        emblem,
        line("M-72 0H72", "#E2B858", 9),
    )


def _brazier() -> str:
    return group(
        glow(0, -330, 460, "#FF9A3A", 0.55),
        props.flame(-30, -286, 0.9) + props.flame(32, -286, 1) + props.flame(0, -284, 1.5),
        line("M0-240V-70M0-90Q-10-20-60 0M0-90Q10-20 60 0M0-90V0", IRON, 13),
        path("M-78-294H78Q66-232 0-230Q-66-232-78-294Z", IRON),
        box(-84, -300, 168, 12, "#B8862F", 6) + dot(0, -170, 15, "#B8862F"),
    )

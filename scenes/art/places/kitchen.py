"""The Kitchen after supper, with a pie on the sill."""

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
    ring,
)
from scenes.art.places import outdoors as out
from scenes.art.places import props
from scenes.art.places.props import CREAM, IRON, OAK
from scenes.art.svg import placed

_COPPER, _CHINA, _PAINT = "#C8703A", "#3E62A0", "#2F5E58"


def picture() -> str:
    return group(
        _view(),
        props.wall("M670 300H1250V610H670Z", fade(0, 720, "#4A2C1E", "#A06E3A", "#D6A458")),
        _wallpaper(),
        band(700, 920, fade(700, 920, _PAINT, "#1C3A38")),
        line("".join(f"M{x} 720V920" for x in range(LEFT, RIGHT, 44)), "#00000030", 3),
        band(688, 712, "#E2CFA0") + band(712, 720, "#00000030"),
        _floor(),
        band(TOP, 40, "#2E1A12") + band(40, 50, OAK),
        _window(),
        _stove(),
        _pans(),
        _dresser(),
        mirrored(_lamp(400, 220)),
    )


def _view() -> str:
    return group(
        band(280, 620, fade(300, 540, "#22307A", "#5A54A0", "#E8968A")),
        out.stars(430, 500),
        out.crescent(850, 385, 20),
        out.hill(1060, 500, 460, 80, "#5A5090"),
        out.castle(1062, 501, 0.4, "#56498A", "#37306C"),
        out.ridge(560, 16, 4, "#3C4478", 170),
        out.pines(606, 62, 3, "#22305A", (660, 1260)),
    )


def _wallpaper() -> str:
    sprig = group(
        line("M0 16V-4", "#4E5A2A60", 2.5),
        path("M0 12Q-14 10-14 0Q-2 0 0 12Q2 0 14 0Q14 10 0 12Z", "#4E5A2A60"),
        dot(0, -9, 6, "#A8362868"),
    )
    columns = range(LEFT, RIGHT, 80)
    spots = [(x, y + x // 80 % 2 * 45) for x in columns for y in range(90, 650, 90)]
    stripes = (box(x + 38, 0, 4, 280 if 620 < x < 1240 else 700, "#FFF0C81C") for x in columns)
    return group(stripes, (placed(sprig, x, y) for x, y in spots if not (640 < x < 1280 and y < 640)))


def _floor() -> str:
    def corner(column: int, row: int) -> str:
        return f"{960 + column * (90 + 16 * row)} {920 + 34 * row + 4 * row**2}"

    tiles = "".join(
        f"M{corner(x, y)}L{corner(x + 1, y)}L{corner(x + 1, y + 1)}L{corner(x, y + 1)}Z"
        for y in range(7)
        for x in range(-18 + y % 2, 18, 2)
    )
    return (
        band(920, BOTTOM, "#A88E68")
        + path(tiles, "#5E2A22")
        + band(920, 1100, fade(920, 1100, "#00000080", "#00000000"))
    )


def _window() -> str:
    drape = "M626 290H790Q776 440 690 510Q716 570 712 640H626Z"
    checks = "M630 330H782M630 372H770M630 414H752M630 456H724M630 550H698M630 592H705"
    folds = (
        "M650 296V636M690 296Q686 440 664 510Q682 570 680 636M730 296Q722 440 678 506M766 296Q756 420 700 486"
    )
    curtain = group(
        path(drape, CREAM), line(checks + folds, "#C0362A90", 15), box(622, 498, 76, 18, "#9A2820", 9)
    )
    valance = (dot(x, 306, 28, "#B8382C") + dot(x, 320, 4, CREAM) for x in range(652, 1270, 56))
    return group(
        line("M670 300H1250V610H670Z", "#EAD9B0", 20),
        line("M960 300V610", "#EAD9B0", 10),
        mirrored(curtain),
        box(624, 274, 672, 34, "#B8382C"),
        valance,
        line("M600 274H1320", props.WALNUT, 11),
        box(616, 612, 688, 34, "#F3E6C8", 5),
        placed(_pie(), 836, 612),
    )


def _pie() -> str:
    return group(
        line("M-26-70q-14-18 0-34t0-34M6-76q-14-18 0-34t0-34M36-68q-12-16 0-30", "#FFFFFF58", 6),
        path("M-72-26Q0-88 72-26Z", "#E0A24E"),
        line("M-30-44l-8 9M0-50v11M30-44l8 9", "#8E2430", 6),
        path("M-76-26H76L62 0H-62Z", "#A9B2BE"),
        (dot(x, -27, 8, "#C9843A") for x in range(-72, 73, 12)),
    )


def _stove() -> str:
    kettle = group(
        line("M-34-64Q0-130 34-64", IRON, 7),
        path("M40-18Q70-26 74-66H60Q56-44 40-42Z", _COPPER),
        path("M-52 0Q-58-72 0-72Q58-72 52 0Z", fade(-72, 0, "#F0A060", "#A8522A")),
        dot(0, -77, 8, IRON),
        line("M-34-18Q-36-48-18-58", "#FFFFFF70", 5),
        line("M72-84q-12-18 4-32t4-36", "#FFFFFF60", 7),
    )
    return group(
        box(70, TOP, 54, 900, "#241C20") + box(78, TOP, 9, 900, "#463A40"),
        (box(64, y, 66, 12, "#463A40", 4) for y in (170, 380)),
        line("M10 930l-14 50M290 930l14 50", IRON, 24),
        box(-20, 640, 340, 300, "#241C20", 16),
        box(-36, 622, 372, 26, "#584C52", 8),
        box(14, 690, 150, 110, IRON, 10),
        glow(89, 745, 170, out.FLAME, 0.7),
        (box(x, 712, 14, 66, fade(712, 778, "#F0682A", "#FFE3A0"), 7) for x in range(34, 140, 24)),
        line("M14 830H290V910H14ZM190 690H290V800H190Z", "#584C52", 5),
        placed(kettle, 206, 622),
    )


def _pans() -> str:
    def pan(x: float, drop: float, radius: float, color: str) -> str:
        y = 350 + drop
        handle = line(f"M{x:g} 352V{y:g}", IRON, 11)
        return group(
            dot(x + 7, y + radius + 7, radius, "#00000030"),
            handle,
            dot(x, y + radius, radius, color),
            ring(x, y + radius, 0.76 * radius, "#FFFFFF38", 4),
        )

    rail = box(180, 340, 390, 18, props.WALNUT, 6)
    return (
        rail
        + pan(236, 46, 40, "#2E262A")
        + pan(336, 60, 50, _COPPER)
        + pan(440, 50, 38, _COPPER)
        + pan(520, 66, 24, "#A9B2BE")
    )


def _dresser() -> str:
    def plate(x: float, y: float) -> str:
        petals = (placed(oval(0, -11, 4, 8, _CHINA), x, y, 1, turn) for turn in range(0, 360, 60))
        return group(
            dot(x + 5, y + 2, 44, "#00000030"), dot(x, y, 44, CREAM), ring(x, y, 35, _CHINA, 6), petals
        )

    def cup(x: float, y: float) -> str:
        return (
            ring(x + 24, y - 22, 10, CREAM, 5)
            + box(x - 22, y - 40, 44, 40, CREAM, 9)
            + box(x - 22, y - 30, 44, 8, _CHINA)
        )

    fillings = "#B82E34", "#E8962E", "#5E2A62", "#7E9A34", "#B82E34"
    return group(
        box(1530, 190, 420, 520, _PAINT) + box(1552, 210, 376, 480, "#1E403E"),
        path("M1510 196V170H1640Q1740 112 1840 170H1970V196Z", "#3E7870"),
        (plate(x, 296) for x in (1610, 1706, 1802, 1898)),
        (props.jar(1596 + 72 * index, 480, color, 1.1) for index, color in enumerate(fillings)),
        (cup(x, 600) for x in (1700, 1782, 1864)),
        (box(1540, y, 400, 14, "#3E7870") for y in (340, 480, 600)),
        box(1520, 700, 440, 270, _PAINT),
        line("M1550 750H1726V940H1550ZM1754 750H1930V940H1754Z", "#1E403E", 7),
        dot(1706, 840, 9, "#E2B858") + dot(1774, 840, 9, "#E2B858"),
        box(1500, 690, 480, 26, OAK, 6),
    )


def _lamp(x: float, y: float) -> str:
    shade = path("M-62 0Q-56-46-12-52V-68H12V-52Q56-46 62 0Z", _PAINT) + box(-66, -4, 132, 8, CREAM, 4)
    return placed(
        group(glow(0, 30, 420, "#FFD88A", 0.5), line("M0-60V-600", IRON, 4), dot(0, 6, 20, "#FFF4CC"), shade),
        x,
        y - 40,
    )

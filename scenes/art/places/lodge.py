"""The Lodge, high in the snow, with the Castle on the next crag."""

from random import Random

from scenes.art.flat import LEFT, RIGHT, TOP, band, box, dot, fade, glow, group, line, oval, path, ring
from scenes.art.places import outdoors as out
from scenes.art.places import props
from scenes.art.places.props import CREAM, IRON, OAK, WALNUT
from scenes.art.svg import mix, placed

_PANE = 720, 290, 1620, 720  # left, top, right, bottom
_SNOW = "#DCE8F8"


def picture() -> str:
    return group(
        _view(),
        _logs(),
        _window(),
        props.floorboards(900, "#54321E"),
        oval(960, 1130, 1010, 215, "#7A2A24")
        + oval(960, 1130, 975, 196, "#C8A060")
        + oval(960, 1130, 960, 188, "#27463A"),
        band(TOP, 44, "#1E120C") + band(44, 52, OAK),
        _hearth(),
        placed(_snowshoe(), 1800, 300, 1, -20) + placed(_snowshoe(), 1800, 300, 1, 20),
        props.shelf(1690, 590, 260),
        props.books(1800, 590, 6, 1) + props.candle(1740, 590, 50),
        placed(_woodpile(), 1810, 1010),
    )


def _view() -> str:
    rng = Random(3)
    flakes = (
        dot(rng.uniform(720, 1620), rng.uniform(290, 720), rng.uniform(1.5, 3.6), "#FFFFFFC0")
        for __ in range(130)
    )
    return group(
        band(270, 740, fade(290, 640, "#0C1844", "#1E4478", "#5A94A8")),
        path(
            "M700 470Q860 330 1060 400T1640 330V430Q1300 520 1080 470T700 540Z",
            fade(340, 520, "#6AF0C000", "#6AF0C050", "#6AF0C000"),
        ),
        out.stars(520, 420),
        out.moon(850, 380, 36),
        out.peak(900, 470, 0.8, "#46628E", "#B4CCE8"),
        out.peak(1540, 440, 0.9, "#46628E", "#B4CCE8"),
        out.hill(1172, 604, 2300, 190, fade(0, 100, _SNOW, "#7A9CC8")),
        out.castle(1176, 614, 0.94, "#6E7CB0", "#2E3A74"),
        out.ridge(684, 16, 2, fade(660, 730, "#A8C0E0", "#6A8AB8"), 150),
        out.pines(712, 54, 9, "#24446A", (940, 1430)),
        out.pines(740, 170, 5, "#16304A", (700, 940), _SNOW),
        out.pines(740, 170, 8, "#16304A", (1430, 1640), _SNOW),
        flakes,
    )


def _logs() -> str:
    left, top, right, bottom = _PANE
    rng, logs = Random(1), []
    for y in range(top - 9 * 62, 900, 62):
        wood = mix("#2E1A10", "#7E4C28", min(1, max(0, y / 560)) * rng.uniform(0.85, 1))
        fill = fade(y, y + 62, mix(wood, "#FFC888", 0.1), wood, wood, mix(wood, "#000000", 0.55))
        for start, end in ((LEFT, left), (right, RIGHT)) if top <= y < bottom else ((LEFT, RIGHT),):
            streaks = [(rng.randrange(start, end - 160), y + rng.randrange(18, 42)) for __ in range(5)]
            grain = "".join(f"M{at} {level}h{rng.randrange(50, 150)}" for at, level in streaks)
            logs.append(box(start, y, end - start, 63, fill) + line(grain, "#00000028", 2.5))
    return group(logs)


def _window() -> str:
    left, top, right, bottom = _PANE
    drifts = "M720 720V670Q780 716 960 720V680Q1020 722 1170 716T1380 680V720Q1560 716 1620 664V720Z"
    return group(
        path(drifts, _SNOW),
        line(f"M{left} {top}H{right}V{bottom}H{left}Z", WALNUT, 26),
        line(f"M960 {top}V{bottom}M1380 {top}V{bottom}", WALNUT, 12),
        box(left - 34, bottom, right - left + 68, 24, OAK, 5),
    )


def _hearth() -> str:
    rng, stones = Random(6), []
    for row, y in enumerate(range(-260, 930, 54)):
        x, end = (90.0, 520) if y < 380 else (30.0, 580)
        while x < end:
            width = rng.uniform(66, 112) if x < end - 140 else end - x
            color = mix(mix("#5A504E", "#8E7460", rng.random()), "#1E1414", max(0, 0.7 - row / 18))
            stones.append(box(x + 3, y + 3, width - 6, 48, color, 17))
            x += width
    clock = group(
        path("M-70 0Q-44-8-40-44A40 40 0 0 1 40-44Q44-8 70 0Z", WALNUT),
        dot(0, -44, 29, CREAM) + ring(0, -44, 29, "#D6A43E", 4) + line("M0-64V-44L-14-38", IRON, 3),
    )
    return group(
        path(f"M90 {TOP}H520V388H580V930H30V388H90Z", "#261C1A"),
        stones,
        path("M96 930V640Q96 500 305 500Q514 500 514 640V930Z", fade(500, 930, "#120A0A", "#5A2010")),
        glow(280, 790, 760, "#FF9A3A", 0.55),
        (props.flame(x, 890, size) for x, size in ((190, 1.9), (390, 2.1), (285, 3.1))),
        line("M150 900L400 872M190 868L450 904", "#2A140C", 32),
        box(10, 916, 590, 40, "#6A584C", 8),
        box(6, 400, 598, 40, OAK, 6) + box(6, 400, 598, 8, "#B07A42", 4) + box(30, 440, 550, 14, "#00000050"),
        placed(clock, 305, 400),
        props.candle(70, 400, 84) + props.candle(112, 400, 56) + props.books(440, 400, 4, 2),
    )


def _snowshoe() -> str:
    frame = "M0-150C64-150 66-30 6 90V170H-6V90C-66-30-64-150 0-150Z"
    lacing = (
        "M-36-110L40-40M-44-70L30 10M-38-26L16 54M36-110L-40-40"
        "M44-70L-30 10M38-26L-16 54M-14-144L44-90M14-144L-44-90"
    )
    return line(lacing, "#E8D0A0", 2.5) + line(frame + "M-44-84H44M-28 16H28", "#C08A48", 9)


def _woodpile() -> str:
    ends = [
        (60 * column - 30 * (count - 1), -30 - 52 * row)
        for row, count in enumerate((4, 3, 2))
        for column in range(count)
    ]
    return group(
        oval(0, 0, 160, 16, "#00000050"),
        (
            dot(x, y, 31, WALNUT) + dot(x, y, 25, "#C8965A") + ring(x, y, 15, OAK, 2) + ring(x, y, 6, OAK, 2)
            for x, y in ends
        ),
    )

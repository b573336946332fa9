"""Sky, hills, trees and the Castle itself, which can be seen from every place."""

from math import cos, sin, tau
from random import Random

from scenes.art import ornaments
from scenes.art.flat import (
    BOTTOM,
    LEFT,
    RIGHT,
    TOP,
    Fill,
    box,
    dot,
    glow,
    group,
    line,
    mirrored,
    oval,
    path,
)
from scenes.art.svg import mix, placed

LAMPLIGHT, FLAME = "#FFE3A0", "#FFB24A"
FLAGS = "#D8452F", "#F5C242", "#1E9C84", "#F3EAD3"


def stars(lowest: float, count: int = 260) -> str:
    """They thin out toward the horizon."""
    rng, drawn = Random(1906), []
    for index in range(count):
        x, height = rng.uniform(LEFT, RIGHT), rng.random()
        y, color = lowest - (lowest - TOP) * height, f"#FFF6DC{round(60 + 190 * min(1, 1.8 * height)):02X}"
        bright = placed(ornaments.star('fill="#FFF6DC"'), x, y, rng.uniform(6, 10))
        drawn.append(dot(x, y, rng.uniform(1, 2.4), color) if index % 16 or height < 0.2 else bright)
    return group(drawn)


def moon(x: float, y: float, radius: float) -> str:
    seas = (-32, -22, 20), (24, 30, 26), (34, -38, 11), (-38, 40, 10)
    disc = group(dot(0, 0, 100, "#FFF3D2"), (dot(*sea, "#F0DDB0") for sea in seas))
    halos = (dot(x, y, radius * size, "#FFF3D20C") for size in (1.35, 1.8, 2.4))
    return group(glow(x, y, 4 * radius, "#FFE9C0", 0.35), halos, placed(disc, x, y, radius / 100))


def crescent(x: float, y: float, radius: float) -> str:
    sliver = path("M20-98A100 100 0 1 0 96 28A82 82 0 0 1 20-98Z", "#FFF3D2")
    return glow(x, y, 3.4 * radius, "#FFE9C0", 0.3) + placed(sliver, x, y, radius / 100)


def cloud(x: float, y: float, scale: float, fill: Fill) -> str:
    outline = (
        "M-190 0Q-190-16-168-16H-120Q-112-46-76-44Q-60-78-14-72Q26-70 36-42Q72-52 88-20H176Q200-20 200 0Z"
    )
    return placed(path(outline, fill), x, y, scale)


def ridge(y: float, rise: float, seed: int, fill: Fill, stride: int = 320) -> str:
    """Rolling hills about this height, and the ground below them."""
    rng = Random(seed)
    xs = range(LEFT - stride, RIGHT + 2 * stride, stride)
    tops = [(x, y + rise * rng.uniform(0.3, 1) * (-1) ** index) for index, x in enumerate(xs)]
    curves = "".join(f"S{x - stride / 2:g} {top:.0f} {x} {top:.0f}" for x, top in tops)
    return path(f"M{xs[0]} {BOTTOM}V{y}{curves}V{BOTTOM}Z", fill)


def hill(x: float, y: float, width: float, height: float, fill: Fill) -> str:
    """One hill, with a level top at (x, y)."""
    outline = "M-50 100C-34 92-28 56-21 36C-15 16-13 0-5 0H6C14 0 16 22 22 34C30 48 34 90 50 100V200H-50Z"
    stretched = f"translate({x:g} {y:g}) scale({width / 100:g} {height / 100:g})"
    return f'<g transform="{stretched}">{path(outline, fill)}</g>'


def peak(x: float, y: float, scale: float, rock: str, snow: str) -> str:
    mountain = group(
        path("M0 0L70 84L104 70L380 400H-380L-120 110L-84 120Z", rock),
        path(
            (
                "M0 0L70 84L104 70L176 157L120 136L96 178L48 128L8 196"
                "L-36 140L-92 186L-110 150L-170 166L-120 110L-84 120Z"
            ),
            snow,
        ),
        path("M0 0L70 84L104 70L380 400H60L-10 250L34 170L-8 90Z", "#0A103038"),
    )
    return placed(mountain, x, y, scale)


def pine(x: float, y: float, height: float, fill: str, snow: str = "") -> str:
    boughs = "M0-100L13-72H7L21-44H12L29-12H4V4H-4V-12H-29L-12-44H-21L-7-72H-13Z"
    caps = (
        "M0-100L9-81L2-85L-3-79L-8-83ZM-8-70L1-66L8-70L15-56L5-59"
        "L-3-53L-14-58ZM-13-42L0-37L13-42L21-27L8-30L-4-24L-20-29Z"
    )
    return placed(path(boughs, fill) + (snow and path(caps, snow)), x, y, height / 100)


def pines(
    y: float, height: float, seed: int, fill: str, span: tuple[int, int] = (LEFT, RIGHT), snow: str = ""
) -> str:
    rng, x, trees = Random(seed), float(span[0]), []
    while x < span[1]:
        trees.append(pine(x, y + rng.uniform(0, 0.14) * height, height * rng.uniform(0.6, 1.1), fill, snow))
        x += height * rng.uniform(0.16, 0.42)
    return group(trees)


def leafy_tree(x: float, y: float, height: float, fill: str) -> str:
    crown = (-20, -48, 22), (20, -50, 23), (0, -72, 28)
    tree = group(
        box(-4, -40, 8, 42, "#2A1C22"),
        (dot(*clump, fill) for clump in crown),
        dot(-8, -79, 15, mix(fill, "#FFE9B0", 0.16)),
    )
    return placed(tree, x, y, height / 100)


def fireflies(top: float, bottom: float, count: int) -> str:
    rng = Random(7)
    spots = [(rng.uniform(-200, 2120), rng.uniform(top, bottom), rng.uniform(2, 4.2)) for __ in range(count)]
    return group(glow(x, y, 8 * size, "#F4F58A", 0.6) + dot(x, y, size, "#FDFFC4") for x, y, size in spots)


def firework(x: float, y: float, radius: float, color: str) -> str:
    def spark(index: int) -> str:
        reach, across, down = radius * (1 - 0.28 * (index % 2)), cos(tau * index / 26), sin(tau * index / 26)
        start, end = ((x + across * reach * at, y + down * reach * at + 12 * at**2) for at in (0.36, 0.86))
        trail = line("M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*start, *end), color + "C0", radius / 40)
        return trail + dot(x + across * reach, y + down * reach + 13, radius / 32, "#FFF6DC")

    return group(glow(x, y, 1.7 * radius, color, 0.35), map(spark, range(26)))


def castle(x: float, y: float, scale: float, stone: str, roof: str) -> str:
    """It stands on (x, y), 340 wide and 330 high at scale 1. Its keep is a chess castle."""
    shade, light = mix(stone, "#120C30", 0.3), mix(stone, "#FFE9C8", 0.14)
    wing = group(
        box(50, -84, 100, 90, shade),
        (box(left, -96, 12, 14, shade) for left in range(52, 130, 20)),
        box(66, -168, 32, 90, stone),
        path("M59-166L82-226L105-166Z", roof),
        window(82, -128, 9),
        box(124, -122, 44, 128, stone),
        box(154, -122, 14, 128, shade),
        box(119, -130, 54, 11, light),
        path("M116-130L146-200L176-130Z", roof),
        window(144, -82, 10),
        window(100, -36, 9),
    )
    keep = group(
        path("M-36-200H36C36-120 42-60 58-22V6H-58V-22C-42-60-36-120-36-200Z", stone),
        path("M16-200H36C36-120 42-60 58-22V6H30V-22C20-60 16-120 16-200Z", shade),
        path("M-56-272H-33V-250H-12V-272H12V-250H33V-272H56V-226Q54-212 40-206H-40Q-54-212-56-226Z", light),
        path("M33-272H56V-226Q54-212 40-206H22Q33-214 33-226Z", stone),
        box(-44, -207, 88, 10, light, 5),
        box(-62, -28, 124, 9, light, 4),
        window(0, -140, 17),
        window(-16, -88, 9) + window(16, -88, 9),
        window(0, 6, 36),
        line("M0-272V-328M-146-200V-222M146-200V-222", shade, 2.5),
        path("M0-328Q16-334 26-324T54-320Q40-310 26-310T0-308Z", FLAGS[0]),
        (path(f"M{pole}-222l24 6l-24 7Z", color) for pole, color in ((-146, FLAGS[1]), (146, FLAGS[2]))),
    )
    return placed(glow(0, -130, 330, "#FFD9A0", 0.22) + mirrored(wing, 0) + keep, x, y, scale)


def window(x: float, y: float, width: float) -> str:
    """A lit arch that stands on (x, y)."""
    half = width / 2
    arch = f"M{x - half:g} {y:g}v{-1.2 * width:g}a{half:g} {half:g} 0 0 1 {width:g} 0V{y:g}Z"
    return glow(x, y - 0.8 * width, 2.2 * width, FLAME, 0.5) + path(arch, LAMPLIGHT)


def smoke(x: float, y: float, scale: float) -> str:
    puffs = (0, 0, 9), (10, -20, 13), (30, -42, 18), (62, -60, 23)
    return placed(group(oval(at, up, 1.2 * size, size, "#FFF3E024") for at, up, size in puffs), x, y, scale)

"""The ornaments that cards, badges and coins share, as SVG markup centred on the origin."""

from math import cos, sin, tau

from game.core.cards import Colour
from scenes.art.svg import linear, placed

BRASS = "#E2B858"
BRASS_LIGHT = "#FBE9AE"
BRASS_DARK = "#9A6E1E"
BRASS_SHADE = "#5E3F0E"

# Each shape fills a box from -10 to 10 about as heavily as the others.
_OUTLINES = {
    Colour.RED: "M-.5-9.7Q0-10.3 .5-9.7L8-.5Q8.4 0 8 .5L.5 9.7Q0 10.3-.5 9.7L-8 .5Q-8.4 0-8-.5Z",
    Colour.YELLOW: "M-8.7 0A8.7 8.7 0 0 1 8.7 0A8.7 8.7 0 0 1-8.7 0Z",
    Colour.GREEN: "M-.5-8.6Q0-9.4 .5-8.6L9.6 7.3Q10.1 8.2 9.1 8.2H-9.1Q-10.1 8.2-9.6 7.3Z",
    Colour.BLACK: "M-6.8-7.8H6.8Q7.8-7.8 7.8-6.8V6.8Q7.8 7.8 6.8 7.8H-6.8Q-7.8 7.8-7.8 6.8V-6.8"
    "Q-7.8-7.8-6.8-7.8Z",
}


def shape(colour: Colour, style: str) -> str:
    return f'<path d="{_OUTLINES[colour]}" stroke-linejoin="round" {style}/>'


def polished(name: str, reach: float) -> str:
    """A gradient of brass lit from the top left, for something that reaches so far from the origin."""
    stops = (0, BRASS_LIGHT), (0.45, BRASS), (1, "#B5832A")
    return linear(name, (-reach * 0.6, -reach), (reach * 0.6, reach), *stops)


def castle() -> str:
    """A turned chess castle, 72 wide and 100 high."""
    stops = (0, "#B98A30"), (0.14, BRASS), (0.32, "#FFF2C2"), (0.55, BRASS), (0.86, "#A97823"), (1, "#C99B3E")
    parts = (
        (22, "M-16.5-19H16.5C16.5 0 18 14 24 26H-24C-18 14-16.5 0-16.5-19Z"),
        (27, "M-27-49H-15.5V-39.5H-6.5V-49H6.5V-39.5H15.5V-49H27V-31Q27-27 20-23H-20Q-27-27-27-31Z"),
        (22, "M-19.5-23H19.5A2.6 2.6 0 0 1 19.5-17.8H-19.5A2.6 2.6 0 0 1-19.5-23Z"),
        (28, "M-25 25H25A2.7 2.7 0 0 1 25 30.4H-25A2.7 2.7 0 0 1-25 25Z"),
        (33, "M-25 30.4H25C26 35 33 35 33 41H-33C-33 35-26 35-25 30.4Z"),
        (35, "M-33 41H33Q35 41 35 43V49H-35V43Q-35 41-33 41Z"),
    )
    body = "".join(
        linear(f"turned{index}", (-reach, 0), (reach, 0), *stops)
        + f'<path d="{outline}" fill="url(#turned{index})" stroke="{BRASS_SHADE}" stroke-width=".9" '
        'stroke-linejoin="round"/>'
        for index, (reach, outline) in enumerate(parts)
    )
    masonry = (
        "M-27-31.5H27M-16.6-9H16.6M-17.2 0H-5M5 0H17.2M-18.4 9H18.4M-20.6 17.5H20.6"
        "M-8-17.5V-9M8-17.5V-9M-12-9V0M12-9V0M-9.5 0V9M9.5 0V9M-14 9V17.5M0 9V17.5M14 9V17.5"
        "M-7.5 17.5V25M7.5 17.5V25"
    )
    return (
        f'{body}<path d="{masonry}" fill="none" '
        f'stroke="{BRASS_SHADE}" stroke-opacity=".4" stroke-width=".6"/>'
        f'<path d="M-16.5-17.4H16.5V-14.5H-16.5Z" fill="{BRASS_SHADE}" fill-opacity=".28"/>'
        f'<path d="M-4.6 9V-2Q-4.6-6.5 0-9Q4.6-6.5 4.6-2V9Z" fill="#2A1A18" stroke="{BRASS_SHADE}"/>'
    )


def crown(style: str) -> str:
    """A crown, 20 wide and 14 high."""
    pearls = "".join(
        f'<circle cx="{x}" cy="{y}" r="1.3" {style}/>' for x, y in ((-9, -4), (0, -6.2), (9, -4))
    )
    return f'<path d="M-7 4L-9-4L-4 0L0-6L4 0L9-4L7 4ZM-7 5H7V7H-7Z" {style}/>{pearls}'


def star(style: str) -> str:
    """A four-pointed star of radius 1."""
    return f'<path d="M0-1Q.14-.14 1 0Q.14 .14 0 1Q-.14 .14-1 0Q-.14-.14 0-1Z" {style}/>'


def rays(count: int, radius: float, style: str) -> str:
    half = tau / count / 4
    wedges = "".join(
        f"M0 0L{_at(radius, angle - half)}L{_at(radius, angle + half)}Z" for angle in _around(count)
    )
    return f'<path d="{wedges}" {style}/>'


def rosette(inner: float, outer: float, petals: int, style: str) -> str:
    """A ring of crossing petals, as on a banknote."""
    step, middle = tau / petals, (inner + outer) / 2
    arches = "".join(
        f"M{_at(inner, angle - 1.5 * step)}Q{_at(middle * 1.08, angle - 1.2 * step)} {_at(outer, angle)}"
        f"Q{_at(middle * 1.08, angle + 1.2 * step)} {_at(inner, angle + 1.5 * step)}"
        for angle in _around(petals)
    )
    return f'<path d="{arches}" fill="none" stroke-linejoin="bevel" {style}/>'


def beads(count: int, radius: float, size: float, style: str) -> str:
    bead = f'<circle r="{size}" {style}/>'
    return "".join(placed(bead, radius * sin(angle), -radius * cos(angle)) for angle in _around(count))


def _around(count: int) -> list[float]:
    return [tau * index / count for index in range(count)]


def _at(radius: float, angle: float) -> str:
    return f"{radius * sin(angle):.2f} {-radius * cos(angle):.2f}"

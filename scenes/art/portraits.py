"""The regulars' portraits: one SVG each in `assets/art/regulars`, posed for a mood.

The faces that players choose from are in `assets/art/players`, and have no joints.

A group's `class` names a joint, which turns about its `data-pivot`, by `data-swing` times the usual amount.
A group with `data-moods` shows only in those. A `left-eye` or `right-eye` is a circle, redrawn here
with the lid, lash, white and usual droop that its `data-` attributes give.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame import Surface

from assets import ASSETS
from game.language import N_
from game.talk.moods import Mood
from scenes.art import svg

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

PLAYER_FACES = {
    "deer": N_("Deer"),
    "hound": N_("Hound"),
    "cat": N_("Cat"),
    "horse": N_("Horse"),
    "beaver": N_("Beaver"),
    "sheep": N_("Sheep"),
    "frog": N_("Frog"),
    "duck": N_("Duck"),
    "chipmunk": N_("Chipmunk"),
    "possum": N_("Possum"),
}
GUEST = "guest"  # the outline of a real person whom the game does not know
_UNITS = (200, 200)
_BRASS = "#D6A43E"
_PUPIL = "#17110F"


class Move(NamedTuple):
    turn: float = 0  # degrees clockwise; a left ear or brow is mirrored
    x: float = 0
    y: float = 0


class Pose(NamedTuple):
    joints: dict[str, Move]
    gaze: tuple[float, float] = (0, 0)  # in radii of the eye
    droop: float | None = None  # how much of the eye its lid covers, if not this regular's usual share
    slant: float = 0  # of the lids, in degrees, down toward the temples
    wide: float = 1


def _both(joint: str, move: Move) -> dict[str, Move]:
    return {f"left-{joint}": move, f"right-{joint}": move}


_POSES: dict[Mood, Pose] = {
    "calm": Pose({}),
    "thinking": Pose(
        {
            "head": Move(-10),
            "face": Move(0, 3, -3),
            "left-ear": Move(18),
            "right-ear": Move(-4),
            "crest": Move(-6),
            "left-brow": Move(-10, 0, 3),
            "right-brow": Move(4, 0, -7),
        },
        gaze=(0.3, -0.26),
        droop=0.12,
    ),
    "glad": Pose(
        {"head": Move(-5, 0, -4), "face": Move(0, 0, -4), "crest": Move(9), "jaw": Move(17)}
        | _both("ear", Move(-4))
        | _both("brow", Move(5, 0, -3))
    ),
    "rueful": Pose(
        {"head": Move(11, -2, 9), "face": Move(0, 0, 5), "crest": Move(-34)}
        | _both("ear", Move(42, 0, 3))
        | _both("brow", Move(22, 0, -1)),
        gaze=(0, 0.25),
        droop=0.42,
        slant=18,
    ),
    "surprised": Pose(
        {"head": Move(0, 0, -5), "face": Move(0, 0, -2), "crest": Move(17, 0, 1), "jaw": Move(30)}
        | _both("ear", Move(-9, 0, -3))
        | _both("brow", Move(8, 0, -10)),
        droop=0,
        wide=1.28,
    ),
}


def portrait(
    regular: str, size: int, mood: Mood = "calm", blink: bool = False, ring: str = _BRASS, flip: bool = False
) -> Surface:
    """A round medallion, `size` pixels across. The songbirds look to the right unless flipped."""
    markup = _markup(regular, mood, blink)
    rim = max(5.0, 300 / max(size, 1))
    markup += f'<circle r="{101 - rim}" fill="none" stroke="#000" stroke-opacity="0.22" stroke-width="5"/>'
    markup += f'<circle r="{105 - rim}" fill="none" {svg.paint("stroke", ring)} stroke-width="10"/>'
    markup += f'<circle r="{110 - rim}" fill="none" {svg.paint("stroke", ring)} stroke-width="10"/>'
    picture = svg.draw(svg.placed(markup, 100, 100), (size, size), _UNITS)
    picture.blit(_disc(size), special_flags=pygame.BLEND_RGBA_MIN)
    return pygame.transform.flip(picture, True, False) if flip else picture


def player_face(chosen: str) -> str:
    """Somebody who has not chosen one has the first."""
    return chosen if chosen in PLAYER_FACES else next(iter(PLAYER_FACES))


@cache
def icon_of(regular: str) -> Callable[[int], Surface]:
    """Always the same function, since the canvas keeps a picture by what made it."""
    return partial(portrait, regular)


@cache
def _markup(regular: str, mood: Mood, blink: bool) -> str:
    return "".join(_posed(part, mood, blink) for part in _drawing(regular))


@cache
def _drawing(regular: str) -> Element:
    from xml.etree import ElementTree  # the menu's first frame has no faces

    folder = "players" if regular in (*PLAYER_FACES, GUEST) else "regulars"
    return ElementTree.parse(ASSETS / "art" / folder / f"{regular}.svg").getroot()


@lru_cache(maxsize=3)
def _disc(size: int) -> Surface:
    disc = svg.draw('<circle cx="100" cy="100" r="100" fill="#FFF"/>', (size, size), _UNITS)
    return svg.bleed(disc, "#FFFFFF")


def _posed(part: Element, mood: Mood, blink: bool) -> str:
    """The markup of one part of a drawing, and of all within it."""
    if mood not in part.get("data-moods", mood).split():
        return ""
    joint = part.get("class", "")
    if joint.endswith("-eye"):
        return _eye(part, mood, blink)
    attributes = {key: value for key, value in part.items() if key != "display"}
    if move := _POSES[mood].joints.get(joint):
        turn, x, y = (amount * float(part.get("data-swing", 1)) for amount in move)
        attributes["transform"] = f"translate({x:f} {y:f}) rotate({turn:f} {part.get('data-pivot')})"
    tag = part.tag.rpartition("}")[2]
    listed = " ".join(f'{key}="{value}"' for key, value in attributes.items())
    return f"<{tag} {listed}>{''.join(_posed(inner, mood, blink) for inner in part)}</{tag}>"


def _eye(eye: Element, mood: Mood, blink: bool) -> str:
    """Drawn with a radius of 10, then put in its place."""
    pose, x, y = _POSES[mood], float(eye.attrib["cx"]), float(eye.attrib["cy"])
    lash = f'fill="none" stroke="{eye.get("data-lash")}" stroke-linecap="round"'
    if mood == "glad":
        markup = f'<path d="M-9.5 3 Q0 -10 9.5 3" {lash} stroke-width="4"/>'
    elif blink:
        markup = f'<path d="M-9.5 0 Q0 8 9.5 0" {lash} stroke-width="3.2"/>'
    else:
        droop = float(eye.attrib["data-droop"]) if pose.droop is None else pose.droop
        markup = _eyeball(eye, pose) + svg.placed(
            _lid(droop, eye.attrib["data-lid"]),
            0,
            0,
            turn=pose.slant * (1 if eye.get("class") == "right-eye" else -1),
        )
    return svg.placed(markup, x, y, float(eye.attrib["r"]) / 10 * pose.wide)


def _eyeball(eye: Element, pose: Pose) -> str:
    iris, white = eye.attrib["fill"], eye.get("data-white")
    x, y = (10 * share for share in pose.gaze)
    size = 1 / pose.wide**1.5
    return (
        f'<circle r="10" fill="{white or iris}" stroke="{_PUPIL}" stroke-width="1.4"/>'
        + (f'<circle cx="{x * 0.8}" cy="{y * 0.8}" r="{7.4 * size}" fill="{iris}"/>' if white else "")
        + f'<circle cx="{x}" cy="{y}" r="{5.2 * size}" fill="{_PUPIL}"/>'
        f'<circle cx="{x - 2.4}" cy="{y - 2}" r="1.9" fill="#FFF"/>'
    )


def _lid(droop: float, colour: str) -> str:
    if not droop:
        return ""
    y = 21 * droop - 10.5
    x = math.sqrt(10.5**2 - y**2)
    return (
        f'<path d="M{-x:f} {y:f} A10.5 10.5 0 0 1 {x:f} {y:f}Z" fill="{colour}"/>'
        f'<path d="M{-x:f} {y:f} L{x:f} {y:f}" stroke="{_PUPIL}" stroke-width="2" stroke-linecap="round"/>'
    )

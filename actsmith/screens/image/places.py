"""Parts of a picture that an instruction can point to, and checks that a point reached one."""

from dataclasses import dataclass
from random import Random

from actsmith.screens.effects import Check, between
from actsmith.screens.geometry import Box
from actsmith.screens.grammar import Phrase
from actsmith.screens.image.naming import Reference, pick
from actsmith.screens.image.pictures.picture import Thing
from actsmith.screens.image.scene import PhotoScene

SIDES = {"left": (-1, 0), "right": (1, 0), "top": (0, -1), "bottom": (0, 1)}
# Far enough that a near miss which leaves a curved outline at a slant is outside it too.
SLACK = 8
_LEAST_ROOM = 40


@dataclass(frozen=True)
class Place:
    box: Box
    core: Box  # the part of it that a person would aim for
    phrase: Phrase
    landmark: Reference | None = None


def towards(side: str, box: Box, limit: Box) -> Box:
    """The strip from the middle of `box` to that side of `limit`."""
    x, y = box.centre
    return {
        "left": Box(limit.left, box.top, x, box.bottom),
        "right": Box(x, box.top, limit.right, box.bottom),
        "top": Box(box.left, limit.top, box.right, y),
        "bottom": Box(box.left, y, box.right, limit.bottom),
    }[side]


def beside(
    scene: PhotoScene, rng: Random, other_than: Thing | None = None, *, close: bool = False
) -> Place | None:
    """The strip on one side of a thing, in line with it. If `close`, shorter than the thing."""
    landmark = pick(scene, rng, [thing for thing in scene.middles if thing is not other_than])
    if landmark is None:
        return None
    side, box, whole = rng.choice(list(SIDES)), landmark.thing.box, scene.picture.box
    if abs(getattr(box, side) - getattr(whole, side)) < _LEAST_ROOM:
        return None
    phrase = scene.phrase(rng, f"{'close' if close else 'beside'}.{side}", thing=landmark.phrase)
    reach = max(50, (0.55 if close else 1.2) * landmark.thing.size)
    near = whole.overlap(box.inset(-reach))
    middle = Box.around(box.centre, box.width / 4, box.height / 4) if close else box
    strip = towards(side, box, near if close else whole)
    return Place(strip, towards(side, middle, near), phrase, landmark)


def quarter(scene: PhotoScene, rng: Random) -> Place:
    across, down, whole = (
        rng.choice(["left", "right"]),
        rng.choice(["top", "bottom"]),
        scene.picture.box,
    )
    box = towards(across, whole, whole).overlap(towards(down, whole, whole))
    corner = words(scene, rng, f"{down}_{across}")
    return Place(box, box, scene.phrase(rng, "quarter", corner=corner))


def words(scene: PhotoScene, rng: Random, side: str) -> Phrase:
    """A side or corner, such as "top_left", as people say it."""
    return scene.phrase(rng, f"side.{side}")


def spans(key: str, low: float, high: float) -> Check:
    """Qt takes the pixel that a point falls in, whose corner may be up to a pixel lower."""
    return between(key, round(low - 1.05, 2), round(high + 0.05, 2))


def within(key: str, box: Box) -> list[Check]:
    return [spans(f"{key}_x", box.left, box.right), spans(f"{key}_y", box.top, box.bottom)]

"""The ways to refer to a thing in a picture: by name, outline, position, size or neighbour."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from actsmith.screens.elements import Described, Element
from actsmith.screens.grammar import Phrase
from actsmith.screens.image.pictures.picture import Picture, Thing

if TYPE_CHECKING:
    from actsmith.screens.image.scene import PhotoScene

_WAYS = {"leftmost": (-1, 0), "rightmost": (1, 0), "highest": (0, -1), "lowest": (0, 1)}
_EXTREMES = (*_WAYS, "largest", "smallest")
_CLEARLY_LARGER = 1.6


@dataclass(frozen=True)
class Reference:
    thing: Thing
    phrase: Phrase
    reading: Described


def describe(picture: Picture, owner: object) -> Iterator[Element]:
    """A thing has the trait "leftmost" unless another of its name is clearly further left.

    So where an eye could not tell two apart, both have it, and the reading is ambiguous.
    """
    for thing in picture.things:
        kin = [other for other in picture.things if other.name == thing.name]
        traits: dict[str, object] = {"outline": thing.outline}
        for extreme in _EXTREMES:
            traits[extreme] = _may_be(extreme, thing, kin)
            traits[f"{extreme}_of_all"] = _may_be(extreme, thing, picture.things)
        traits["middle"] = len(kin) == 3 and not (traits["leftmost"] or traits["rightmost"])
        yield Element(thing.id, "object", thing.box, name=thing.name, traits=traits, owner=owner)


def pick(
    scene: "PhotoScene", rng: Random, among: Sequence[Thing] | None = None
) -> Reference | None:
    """One of the scene's targets, and a way to refer to it that fits nothing else."""
    things = list(scene.middles if among is None else among)
    if not things:
        return None
    thing = rng.choice(things)
    for rule, traits in _ways(scene.picture, thing, rng):
        reading = Described({"role": "object", **traits})
        if [element.id for element in reading.hits(scene.objects, ())] == [thing.id]:
            phrase = scene.phrase(rng, rule, name=thing.name, colour=thing.outline)
            return Reference(thing, phrase, reading)
    return None


def _ways(picture: Picture, thing: Thing, rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    if thing.outline:
        yield "thing.outlined", {"outline": thing.outline}
    if not thing.name:
        return
    if picture.complete and len(picture.things) > 2 and rng.random() < 0.2:
        for way in _WAYS:
            yield f"any.{way}", {f"{way}_of_all": True}
    yield "thing", {"name": thing.name}
    for extreme in (*rng.sample(_EXTREMES, len(_EXTREMES)), "middle"):
        yield f"thing.{extreme}", {"name": thing.name, extreme: True}


def _may_be(extreme: str, thing: Thing, rivals: Sequence[Thing]) -> bool:
    return not any(_beats(extreme, rival, thing) for rival in rivals if rival is not thing)


def _beats(extreme: str, one: Thing, other: Thing) -> bool:
    if extreme not in _WAYS:
        large, small = (one, other) if extreme == "largest" else (other, one)
        return bool(large.area.area > _CLEARLY_LARGER * small.area.area)
    dx, dy = _WAYS[extreme]
    margin = 0.35 * (other.box.width * abs(dx) + other.box.height * abs(dy))
    # Both edges must lead, since people compare by either.
    corners = zip(one.box.corners()[::2], other.box.corners()[::2], strict=True)
    return all((a.x - b.x) * dx + (a.y - b.y) * dy > margin for a, b in corners)

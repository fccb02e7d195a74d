"""What a model is told of a scene: some elements, and an example of each operation."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from math import ceil
from pathlib import Path
from random import Random
from string import Template

import cv2

from actsmith.llm.question import Question
from actsmith.screens.effects import dump_effect
from actsmith.screens.elements import Element
from actsmith.screens.geometry import Point
from actsmith.screens.llm.drafts import MOST_POINTS, Draft, Drafts, schema_of
from actsmith.screens.llm.landmarks import Place, landmarks_of, listing, nearest_place, with_ids
from actsmith.screens.proposal import Proposal, points_of
from actsmith.screens.registry import Operation
from actsmith.screens.rows import encode
from actsmith.screens.scene import Scene
from actsmith.screens.variants import holds, zones_by_point

_PROMPT = Template(Path(__file__).with_name("prompt.txt").read_text("utf-8"))
_MOST_PROPOSALS, _TOKENS_EACH = 8, 500
_DRAWS, _LEAST_EXAMPLES = 24, 2
_WIDEST_PICTURE = 1600


@dataclass(frozen=True)
class Brief:
    operations: dict[str, Operation]
    elements: dict[str, Element]
    examples: list[Draft]
    count: int

    def question(self, images: Sequence[bytes] = ()) -> Question[Drafts]:
        prompt = _PROMPT.substitute(
            elements=listing(self.elements),
            examples=",".join(example.model_dump_json() for example in self.examples),
            count=self.count,
        )
        schema = schema_of(list(self.operations), list(self.elements), self.count)
        return Question(prompt, Drafts, images, _TOKENS_EACH * self.count, schema=schema)


def picture_of(scene: Scene) -> bytes:
    shrink = min(1, _WIDEST_PICTURE / max(scene.image_size))
    pixels = cv2.resize(scene.pixels, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    return encode(pixels, "jpg")  # type: ignore[arg-type]


def brief_of(scene: Scene, operations: Sequence[Operation], rng: Random) -> Brief | None:
    """None if the scene has nothing for any of the operations."""
    spec, landmarks = scene.context.spec, landmarks_of(scene)
    wanted = [o for o in operations if not spec.llm_operations or o.name in spec.llm_operations]
    drawn = {o.name: found for o in wanted if landmarks and (found := _draw(o, scene, rng))}
    if not drawn:
        return None
    each = ceil(_LEAST_EXAMPLES / len(drawn))
    examples = [(name, p) for name, found in drawn.items() for p in _plainest(found, each)]
    # The examples' elements must all be there. Then come others that the operations act on.
    shown = {element for _, proposal in examples for element in _used(proposal, scene, landmarks)}
    others = filter(None, chain.from_iterable(zip_longest(*drawn.values())))
    acted_on = (element for proposal in others for element in _used(proposal, scene, landmarks))
    for element in chain(acted_on, landmarks):
        if len(shown) >= spec.llm_elements:
            break
        shown.add(element)
    elements = with_ids(element for element in landmarks if element in shown)
    ids = {element: name for name, element in elements.items()}
    return Brief(
        {operation.name: operation for operation in wanted if operation.name in drawn},
        elements,
        [as_draft(name, proposal, ids) for name, proposal in examples],
        min(_MOST_PROPOSALS, spec.samples_per_scene),
    )


def as_draft(operation: str, proposal: Proposal, ids: dict[Element, str]) -> Draft:
    """A proposal as a model would write it."""
    points = points_of(proposal.trace)
    places = [nearest_place(ids, point) for point in points]
    formulas = [_formula(place, ids, proposal, k) for k, place in enumerate(places)]
    symbols = (f"p{number}" for number in range(1, len(points) + 1))
    calls = [f"{g.kind}({', '.join(next(symbols) for _ in g.points)})" for g in proposal.trace]
    return Draft.model_construct(
        operation=operation,
        targets=list(dict.fromkeys(ids[place.element] for place in places)),
        points={f"p{number}": formula for number, formula in enumerate(formulas, 1)},
        trace="; ".join(calls),
        instruction=proposal.instruction.text,
    )


def _draw(operation: Operation, scene: Scene, rng: Random) -> list[Proposal]:
    tries = filter(None, (operation.propose(scene, rng) for _ in range(_DRAWS)))
    return [each for each in tries if len(points_of(each.trace)) <= MOST_POINTS]


def _plainest(proposals: Sequence[Proposal], count: int) -> list[Proposal]:
    """Of a few with different effects, so that examples vary from scene to scene."""
    different = list({dump_effect(each.effect): each for each in proposals}.values())
    return sorted(different[: 4 * count], key=lambda each: len(each.instruction.masked))[:count]


def _used(proposal: Proposal, scene: Scene, landmarks: Sequence[Element]) -> list[Element]:
    aimed = [nearest_place(landmarks, point).element for point in points_of(proposal.trace)]
    if all(element.role == "word" for element in aimed):
        return aimed
    return aimed + [e for reading in proposal.readings for e in scene.matches(reading)]


def _formula(place: Place, ids: dict[Element, str], proposal: Proposal, k: int) -> str:
    points = points_of(proposal.trace)
    name, zones = f"{ids[place.element]}.{place.anchor}", zones_by_point(points, proposal.zones)[k]
    offset = Point(round(points[k].x - place.point.x), round(points[k].y - place.point.y))
    if offset == (0, 0) or any(holds(zone, place.point) for zone in zones):
        return name
    return f"{name} + ({offset.x}, {offset.y})"

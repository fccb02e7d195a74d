"""Screenshots, and the mouse traces that were executed on them."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from actsmith.records.base import Record
from actsmith.splits import Split

Point = tuple[float, float]
"""Pixels of the stored image."""


@dataclass(frozen=True)
class Region:
    """An area that an answer must reach, or must avoid."""

    kind: Literal["target", "banned"]
    polygon: list[Point]
    rank: int | None = None
    """Which point of the answer belongs here, from 1; None where order does not matter."""


@dataclass(frozen=True)
class Action:
    """One mouse gesture. A drag presses at its first point and releases at its last."""

    kind: Literal["click", "double_click", "right_click", "drag"]
    points: list[Point]


@dataclass(frozen=True, kw_only=True)
class Screenshot(Record):
    """One rendered scene."""

    scene_id: str
    modality: str
    kind: str
    split: Split
    image: str
    width: int
    height: int
    provenance: str
    """JSON: the seed, fonts, photo or URL that the scene came from."""

    key: ClassVar = ("scene_id",)


@dataclass(frozen=True, kw_only=True)
class Sample(Record):
    """An instruction on a screenshot, and the trace that carried it out."""

    id: str
    scene_id: str
    modality: str
    operation: str
    split: Split
    image: str
    width: int
    height: int
    instruction: str
    points: list[Point]
    """The points of all actions, in order."""
    actions: list[Action]
    regions: list[Region]
    max_points: int
    provenance: str
    """JSON: the seed, fonts, photo or URL that the scene came from."""

    key: ClassVar = ("id",)
    rules: ClassVar = {
        "has an instruction": lambda row: bool(row.instruction.strip()),
        "has a target": lambda row: any(region.kind == "target" for region in row.regions),
        "has 1 to max_points points": lambda row: 0 < len(row.points) <= row.max_points,
        "points are those of the actions": lambda row: (
            row.points == [point for action in row.actions for point in action.points]
        ),
        "points are on the image": lambda row: all(
            0 <= x < row.width and 0 <= y < row.height for x, y in row.points
        ),
    }

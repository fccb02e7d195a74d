"""Screenshots, and the mouse traces that were executed on them."""

import re
from collections.abc import Sequence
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


@dataclass(frozen=True)
class SymbolicTrace:
    """PyAutoGUI calls over the symbols x1, y1, x2..., and what each symbol stands for."""

    code: str
    coordinates: dict[str, int]


_CALLS = {"click": "click", "double_click": "doubleClick", "right_click": "rightClick"}


def symbolic(actions: Sequence[Action]) -> SymbolicTrace:
    lines: list[str] = []
    coordinates: dict[str, int] = {}
    for action in actions:
        places = []
        for x, y in action.points:
            number = len(coordinates) // 2 + 1
            coordinates |= {f"x{number}": round(x), f"y{number}": round(y)}
            places.append(f"x{number}, y{number}")
        moves = [f"moveTo({place})" for place in places]
        if action.kind != "drag":
            lines.append(f"{_CALLS[action.kind]}({places[0]})")
        elif len(places) == 2:
            lines += [moves[0], f"dragTo({places[1]}, button='left')"]
        else:
            lines += [moves[0], "mouseDown()", *moves[1:], "mouseUp()"]
    return SymbolicTrace("\n".join(f"pyautogui.{line}" for line in lines), coordinates)


def as_pyautogui(actions: Sequence[Action]) -> str:
    trace = symbolic(actions)
    return re.sub(r"\b[xy]\d+\b", lambda symbol: str(trace.coordinates[symbol[0]]), trace.code)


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
    phrasing: str = ""
    """The instruction with its names, numbers and quoted text masked."""
    effect: str = ""
    """JSON: the checks on the scene's state that the trace passed."""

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

"""Proposals as a model writes them, and the gestures that they stand for."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, cast

from pydantic import BaseModel, Field

from actsmith.screens.elements import Element
from actsmith.screens.llm.arithmetic import Unreadable, evaluate
from actsmith.screens.proposal import Gesture

MOST_POINTS = 8
_CALL = re.compile(r"\s*(click|double_click|right_click|drag)\(([\w\s,]*)\)\s*;?\s*")


class Draft(BaseModel):
    """The operation and its targets are the intended effect; `points` is the coordinate map."""

    operation: str
    targets: list[str] = Field(min_length=1, max_length=MOST_POINTS)
    points: dict[str, str]
    trace: str = Field(max_length=160)
    instruction: str = Field(max_length=300)

    def gestures(self, elements: Mapping[str, Element]) -> list[Gesture]:
        if not self.trace or _CALL.sub("", self.trace):
            raise Unreadable(f"{self.trace!r} is not a trace")
        gestures = []
        for kind, arguments in _CALL.findall(self.trace):
            symbols = [symbol.strip() for symbol in arguments.split(",")]
            if (kind == "drag") != (len(symbols) > 1) or not set(symbols) <= set(self.points):
                raise Unreadable(f"{self.trace!r} does not fit the points {sorted(self.points)}")
            points = tuple(evaluate(self.points[symbol], elements) for symbol in symbols)
            gestures.append(Gesture(cast(Any, kind), points))
        return gestures

    def mentions(self, name: str) -> bool:
        return any(name in re.findall(r"\w+", formula) for formula in self.points.values())


class Drafts(BaseModel):
    """Each is validated alone, so that a malformed one does not cost the rest."""

    proposals: list[Any]


def schema_of(operations: Sequence[str], ids: Sequence[str], count: int) -> dict[str, Any]:
    """For servers that hold a reply to a schema."""
    fields = {
        "operation": {"type": "string", "enum": list(operations)},
        "targets": {"type": "array", "items": {"type": "string", "enum": list(ids)}, "minItems": 1},
        "points": {"type": "object", "additionalProperties": {"type": "string"}},
        "trace": {"type": "string"},
        "instruction": {"type": "string"},
    }
    proposals = {"type": "array", "items": _object(fields), "minItems": count, "maxItems": count}
    return _object({"proposals": proposals})


def _object(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": fields, "required": list(fields)}

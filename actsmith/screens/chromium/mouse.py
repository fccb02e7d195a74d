"""Sends a trace to a page as real input, which the browser routes as it does a user's."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from actsmith.screens.chromium.tab import Tab
from actsmith.screens.geometry import Point
from actsmith.screens.proposal import Gesture

# Leaving the mouse outside the page keeps anything from being hovered in the next screenshot.
_PARKED = Point(-10, -10)


def send_trace(tab: Tab, trace: Sequence[Gesture]) -> None:
    """The points are CSS pixels of the viewport."""
    events = [event for gesture in trace for event in _events(gesture)]
    for event in (*events, _event("mouseMoved", _PARKED)):
        tab.send("Input.dispatchMouseEvent", **event)


def _events(gesture: Gesture) -> Iterator[dict[str, Any]]:
    points = gesture.points
    button, held = ("right", 2) if gesture.kind == "right_click" else ("left", 1)
    yield _event("mouseMoved", points[0])
    for count in (1, 2) if gesture.kind == "double_click" else (1,):
        yield _event("mousePressed", points[0], button=button, buttons=held, clickCount=count)
        for a, b in pairwise(points):
            for point in (Point((a.x + b.x) / 2, (a.y + b.y) / 2), b):
                yield _event("mouseMoved", point, button=button, buttons=held)
        yield _event("mouseReleased", points[-1], button=button, clickCount=count)


def _event(kind: str, point: Point, **more: Any) -> dict[str, Any]:
    return {"type": kind, "x": point.x, "y": point.y, **more}

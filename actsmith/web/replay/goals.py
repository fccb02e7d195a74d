"""What a gold path is asked to do, and what it did."""

from collections.abc import Sequence
from dataclasses import dataclass

from actsmith.records.samples import Point
from actsmith.records.steps import StepAction
from actsmith.records.tasks import Evidence

NO_PATH = "no path reaches the evidence"
BROKEN_PATH = "the path does not replay"
QUOTE_MISSING = "a quote is not on its page"
QUOTE_HIDDEN = "a quote is not visible"


@dataclass(frozen=True)
class Goal:
    """The evidence that one task's path must bring on screen."""

    id: str
    evidence: list[Evidence]
    ordered: bool = False
    """The pages must be visited in the order given, as in a bridge."""
    path: Sequence[str] = ()
    """An earlier path, which is kept while it replays and none is shorter."""
    exact: bool = False
    """Follow `path`, and plan no other way."""


@dataclass(frozen=True)
class Label:
    """Where a link can be clicked, for a link that its name alone picks out on the screen."""

    outline: list[list[Point]]
    miss: Point
    """A point just outside, where a click does not follow the link."""


@dataclass(frozen=True)
class Step:
    """One thing that a visitor does. Points are pixels of the viewport."""

    action: StepAction
    url: str
    """The page on which it is done."""
    point: Point
    """Where the mouse is, or where the quote starts."""
    text: str = ""
    """The name of what is clicked, or the quote."""
    scroll: Point = (0, 0)
    """How far the wheel turns, rightwards and downwards."""
    target: str = ""
    """The page at which a click arrives."""
    image: str = ""
    """The screen just before the step, if pictures were asked for."""
    label: Label | None = None


@dataclass(frozen=True)
class Replayed:
    path: list[str]
    """Page URLs, from the start page."""
    steps: list[Step]

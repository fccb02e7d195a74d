"""The steps of gold paths, as they were executed."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from actsmith.records.base import Record
from actsmith.records.samples import Point
from actsmith.splits import Split

StepAction = Literal["click", "middle_click", "dismiss", "scroll", "read"]
"""`middle_click` opens a framed link in a new tab, `dismiss` is a click that closes a dialog, and
`read` moves nothing: it marks where a quote is on screen."""


@dataclass(frozen=True, kw_only=True)
class TaskStep(Record):
    """One step of one task, with the screen as it was just before."""

    task_id: str
    number: int
    """From 0."""
    site: str
    url: str
    action: StepAction
    point: Point
    """Where the mouse is, or where the quote starts."""
    scroll: Point
    """How many pixels the wheel turns, rightwards and downwards."""
    text: str
    """The name of what is clicked, or the quote."""
    target: str
    """The page at which a click on a link arrives."""
    image: str
    width: int
    height: int
    split: Split
    """That of the screenshot: the most held-out among the tasks that show it."""
    task_split: Split

    key: ClassVar = ("task_id", "number")
    rules: ClassVar = {
        "the point is on the image": lambda row: (
            0 <= row.point[0] < row.width and 0 <= row.point[1] < row.height
        ),
        "only a training task trains": lambda row: "train" not in {row.split} - {row.task_split},
    }

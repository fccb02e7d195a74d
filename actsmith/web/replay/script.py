"""The replay's page script, and what its calls return."""

import json
from functools import cache
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel

from actsmith.browser.scripts import PARTS
from actsmith.records.samples import Point
from actsmith.records.steps import StepAction
from actsmith.web.replay.goals import Label

_FOLDER = Path(__file__).parent / "page"
_FILES = ("sight.js", "scroll.js", "targets.js", "label.js", "dialog.js", "visit.js")


@cache
def page_script() -> str:
    """The files of `page/` in one scope, which offers the calls of `visit.js` as `__replay`."""
    words = json.dumps(yaml.safe_load((_FOLDER / "dialogs.yaml").read_bytes()))
    body = "\n".join((_FOLDER / name).read_text("utf-8") for name in _FILES)
    return f"((parts, words) => {{\nif (window.__replay) return;\n{body}\n}})({PARTS}, {words});"


class Move(BaseModel):
    """What the page asks the mouse to do next, or why the visit cannot go on."""

    action: StepAction = "read"
    point: Point = (0, 0)
    text: str = ""
    scroll: Point = (0, 0)
    repeated: bool = False
    """The wheel has already made this very scroll, so the page will repeat it by itself."""
    label: Label | None = None
    fault: Literal["hidden", "missing", "link"] | None = None


class Arrival(BaseModel):
    address: str
    status: int
    dialog: Move | None


class Outcome(BaseModel):
    """What a click set off."""

    held: str | None = None
    """Where the page was going when it was held back."""
    changed: bool = True
    opens: bool = False
    """A new tab is on its way."""

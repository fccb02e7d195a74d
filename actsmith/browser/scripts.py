"""The page scripts, as Playwright's `evaluate` takes them, and what they return."""

from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel


def script(name: str) -> str:
    """A script of this folder, as an expression."""
    source = (Path(__file__).parent / name).read_text("utf-8")
    return f"({source.rstrip().removesuffix(';')})"


WATCH = script("watch.js")
"""For `add_init_script`. It lets `SETTLE` see pending work, and the walk see closed roots."""

SETTLE = "(limit = 5000) => window.__actsmith.settled(limit)"
"""Waits until the page has loaded and finished its work, for `limit` ms at most. True if it has."""

WALK = f"() => JSON.stringify({script('walk.js')}())"
"""Reads the page. Give the result to `View.model_validate_json`."""

PARTS = f"() => {script('walk.js')}(true)"
"""For other scripts: the visible text nodes as `texts`, and `anchors` of {element, href, name}."""


class Anchor(NamedTuple):
    href: str
    text: str
    nofollow: bool


class View(BaseModel):
    """What a visitor sees on a page. `Page` describes the fields."""

    lang: str
    title: str
    tree: str
    html: str
    text: str
    links: list[Anchor]
    """One for each distinct address, in reading order."""

"""Where a page lies on the screen: all over it, or inside a browser's window."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from actsmith.screens.chromium.tab import Tab, shared_tab
from actsmith.screens.elements import Element
from actsmith.screens.frames.frame import Frame
from actsmith.screens.frames.look import Look
from actsmith.screens.frames.recipe import APPS
from actsmith.screens.geometry import Box
from actsmith.screens.qt.scene import QtScene
from actsmith.screens.qt.widgets import box_of
from actsmith.screens.scene import Pixels, SceneContext


@dataclass(frozen=True)
class Window:
    """What is drawn around the page. It is a picture only, and takes no input."""

    look: Look
    noun: str | None
    pixels: Pixels
    elements: Sequence[Element]
    exposures: dict[str, float]


@dataclass(frozen=True)
class Viewport:
    """In logical pixels, which are the page's CSS pixels."""

    width: int
    height: int
    scale: float
    page: Box
    window: Window | None = None

    def open(self) -> Tab:
        """The process's tab, at this size, ready for `show` or `visit`."""
        tab = shared_tab()
        tab.begin(round(self.page.width), round(self.page.height), self.scale)
        return tab


def bare(width: int, height: int, scale: float = 1) -> Viewport:
    return Viewport(width, height, scale, Box(0, 0, width, height))


def framed(
    context: SceneContext,
    recipe: Path = APPS / "browser.yaml",
    look: Look | None = None,
    **fields: Any,
) -> Viewport:
    """The body of a browser's window. `fields` are the frame's: `document`, `address`, `tabs`."""
    frame = Frame(context, recipe, look, **fields)
    empty = _EmptyWindow(frame)
    try:
        body, scale = box_of(frame.body), empty.scale
        exposures = {element.id: empty.exposure(element) for element in empty.elements}
        window = Window(frame.look, frame.noun, empty.pixels, empty.elements, exposures)
    finally:
        empty.close()
    # The page's picture is pasted at a whole pixel of the image.
    left, top = round(body.left * scale) / scale, round(body.top * scale) / scale
    page = Box.sized(left, top, body.width, body.height)
    return Viewport(frame.look.width, frame.look.height, scale, page, window)


class _EmptyWindow(QtScene):
    def parts(self) -> list[Element]:
        return []

    def report(self) -> dict[str, Any]:
        return {}

    def restore(self) -> None:
        return None

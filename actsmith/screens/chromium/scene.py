"""The base of every scene that is a page in Chromium."""

import json
import zlib
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from actsmith.screens.chromium.mouse import send_trace
from actsmith.screens.chromium.tab import shared_tab
from actsmith.screens.chromium.viewport import Viewport
from actsmith.screens.effects import State
from actsmith.screens.elements import Element
from actsmith.screens.geometry import Box
from actsmith.screens.proposal import Gesture, points_of, with_points
from actsmith.screens.scene import Pixels, Scene, SceneContext

_DRIVER = Path(__file__).with_name("driver.js")


class ChromiumScene(Scene):
    """Load the page first, with `viewport.open()` and then `show` or `visit`.

    `script` is a file that holds one function, `(settings, {hit}) => ({layout, state, reset})`.
    It runs once, before the screenshot. `layout` is any JSON, from which `parts` makes elements;
    `state()` reads the page; `reset()` undoes a replay. It must keep a click from navigating.
    """

    # The share of replays that go through the browser's real input, at ten times the cost.
    real_share = 0.04

    def __init__(
        self, context: SceneContext, viewport: Viewport, script: Path, settings: Any = None
    ) -> None:
        noun = viewport.window.noun if viewport.window else None
        super().__init__(context, viewport.width, viewport.height, viewport.scale, noun)
        self.viewport, self.tab = viewport, shared_tab()
        call = f"{_function(_DRIVER)}({_function(script)}, {json.dumps(settings)})"
        started = json.loads(self.tab.evaluate(call))
        self.layout: Any = started["layout"]
        self._untouched: State = started["state"]
        self._outcome: State | None = None

    @abstractmethod
    def parts(self) -> Iterable[Element]:
        """The page's elements. The trait `shown` is the share of one that nothing hides."""

    def on_screen(self, left: float, top: float, right: float, bottom: float) -> Box:
        """The place of a rectangle of the viewport, such as `getBoundingClientRect` gives."""
        return Box(left, top, right, bottom).moved(self.viewport.page.left, self.viewport.page.top)

    def list_elements(self) -> Iterable[Element]:
        window = self.viewport.window
        return [*self.parts(), *(window.elements if window else ())]

    def exposure(self, element: Element) -> float:
        window = self.viewport.window
        if window and element.id in window.exposures:
            return window.exposures[element.id]
        inside = element.box.overlap(self.viewport.page).area / (element.box.area or 1)
        shown = element.traits.get("shown")
        return min(inside, shown) if isinstance(shown, int | float) else inside

    def grab(self) -> Pixels:
        window, page = self.viewport.window, self.tab.screenshot()
        if window is None:
            # At a fractional scale, the browser may round the size the other way.
            width, height = self.image_size
            padded = cv2.copyMakeBorder(page, 0, 1, 0, 1, cv2.BORDER_REPLICATE)
            return np.ascontiguousarray(padded[:height, :width], np.uint8)
        left = round(self.viewport.page.left * self.scale)
        top = round(self.viewport.page.top * self.scale)
        body = window.pixels[top : top + page.shape[0], left : left + page.shape[1]]
        body[:] = page[: body.shape[0], : body.shape[1]]
        return window.pixels

    def perform(self, trace: Sequence[Gesture]) -> None:
        """One call to the page sends the trace, reads the outcome and undoes it."""
        page = self.viewport.page
        local = with_points(trace, [p.moved(-page.left, -page.top) for p in points_of(trace)])
        gestures = json.dumps([asdict(gesture) for gesture in local])
        # A hash picks the share, so that the choice is the same in every run.
        if zlib.crc32(gestures.encode()) < self.real_share * 2**32:
            send_trace(self.tab, local)
            self._outcome = json.loads(self.tab.evaluate("__scene.finish()"))
        else:
            self._outcome = json.loads(self.tab.evaluate(f"__scene.replay({gestures})"))

    def state(self) -> State:
        return self._untouched if self._outcome is None else self._outcome

    def reset(self) -> None:
        self._outcome = None

    def close(self) -> None:
        """The tab stays, for the next scene."""


@cache
def _function(path: Path) -> str:
    return f"({path.read_text('utf-8').rstrip().removesuffix(';')})"

"""A live scene: something that can be drawn, sent mouse events, and asked what happened."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

import numpy as np
from numpy.typing import NDArray

from actsmith.llm.account import Account
from actsmith.screens.content import Content
from actsmith.screens.effects import State
from actsmith.screens.elements import Element, Reading, fold
from actsmith.screens.fonts import Fonts
from actsmith.screens.geometry import Box
from actsmith.screens.grammar import Grammar, Phrase
from actsmith.screens.proposal import Gesture
from actsmith.screens.sources import SourceItem
from actsmith.screens.spec import SynthSpec
from actsmith.store.store import Store

Pixels = NDArray[np.uint8]  # height x width x 3, in OpenCV's BGR order


class Unusable(Exception):
    """Raised by a scene kind that cannot make this scene. It is listed in `rejects`."""


@dataclass
class SceneContext:
    """All that a scene is made from. The same context gives the same scene in any process."""

    spec: SynthSpec
    store: Store
    index: int
    rng: Random
    sources: Mapping[str, Sequence[SourceItem]]
    fonts: Fonts
    grammar: Grammar
    provenance: dict[str, str] = field(default_factory=dict)
    split_key: str | None = None
    counts: Counter[str] = field(default_factory=Counter)  # added to the run's
    account: Account | None = None  # pays for model calls, where the spec's own does not

    @cached_property
    def content(self) -> Content:
        return Content(self.rng)

    def use(self, kind: str, item: SourceItem) -> SourceItem:
        """Records that the scene's content comes from `item`, whose scenes then share a split."""
        self.provenance[kind] = item.name
        self.split_key = self.split_key or item.digest
        return item


class Scene(ABC):
    # "jpg" suits scenes that are mostly photograph.
    image_format = "png"
    # How many sets of random points inside the regions each sample must survive.
    probes = 2

    def __init__(
        self, context: SceneContext, width: int, height: int, scale: float, app: str | None = None
    ) -> None:
        self.context = context
        self.screen = Box(0, 0, width, height)
        self.scale = scale
        self.image_size = (round(width * scale), round(height * scale))
        self.app = app  # what an instruction may call the application, such as "the editor"
        self._shown: dict[Element, float] = {}

    @abstractmethod
    def grab(self) -> Pixels:
        """The screenshot, of `image_size`. It is taken once, before any replay."""

    @abstractmethod
    def list_elements(self) -> Iterable[Element]:
        """Everything that can be read or named, the application's own menus included."""

    @abstractmethod
    def perform(self, trace: Sequence[Gesture]) -> None:
        """Sends the trace as mouse events."""

    @abstractmethod
    def state(self) -> State:
        """What the toolkit says is now the case. Never work it out from the trace."""

    @abstractmethod
    def reset(self) -> None:
        """Undoes a replay."""

    @abstractmethod
    def exposure(self, element: Element) -> float:
        """The share of the element that shows in the screenshot, from 0 to 1."""

    @abstractmethod
    def close(self) -> None:
        """Frees the scene."""

    @cached_property
    def pixels(self) -> Pixels:
        return self.grab()

    @cached_property
    def elements(self) -> list[Element]:
        return list(self.list_elements())

    @cached_property
    def _folded(self) -> list[str]:
        return [fold(element.text) for element in self.elements]

    def shown(self, element: Element) -> float:
        """`exposure`, worked out once, since the screenshot does not change."""
        if element not in self._shown:
            self._shown[element] = self.exposure(element)
        return self._shown[element]

    def matches(self, reading: Reading) -> list[Element]:
        """The elements that fit, once for each time that they do, leaving out hidden ones."""
        return [e for e in reading.hits(self.elements, self._folded) if self.shown(e) > 0]

    def unique(self, reading: Reading) -> bool:
        """Lets an operation try another way of naming its target, before it is rejected."""
        return len(self.matches(reading)) == reading.count

    def say(self, rng: Random, rule: str, /, **slots: object) -> Phrase:
        """A whole instruction, from the modality's phrasings."""
        return self.context.grammar.instruction(rng, rule, **{"app": self.app, **slots})

    def phrase(self, rng: Random, rule: str, /, **slots: object) -> Phrase:
        """A part of an instruction, to pass to `say` as a slot."""
        return self.context.grammar.phrase(rng, rule, **slots)

"""A picture on screen, and the things in it."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from PIL import Image
from shapely.geometry.base import BaseGeometry

from actsmith.screens.geometry import Box
from actsmith.screens.image.masks import filled


@dataclass(frozen=True, eq=False)
class Thing:
    id: str
    name: str  # what follows "the"; empty if nothing says what it is
    solid: BaseGeometry  # its mask, on screen
    image: Image.Image | None = None  # fills `place`; None if it is part of the backdrop
    place: Box | None = None
    outline: str = ""  # the colour in which the editor outlines a thing that has no name

    @cached_property
    def area(self) -> BaseGeometry:
        """With its holes filled, since a click between a bicycle's spokes is on the bicycle."""
        return filled(self.solid)

    @cached_property
    def box(self) -> Box:
        return Box(*self.area.bounds)

    @cached_property
    def hull(self) -> BaseGeometry:
        return self.area.convex_hull

    @cached_property
    def size(self) -> float:
        return float(self.hull.area**0.5)


@dataclass(frozen=True)
class Picture:
    box: Box
    backdrop: Image.Image
    things: list[Thing]  # from back to front
    # True if `things` is all that it shows, so that the rest can be called the background.
    complete: bool


def fit(room: Box, aspect: float, rng: Random) -> Box:
    """Where an editor shows a picture of this shape: zoomed out a little, and perhaps panned."""
    height = round(min(room.height, room.width / aspect) * rng.uniform(0.86, 1))
    width = max(1, round(height * aspect))
    across, down = (0.5, 0.5) if rng.random() < 0.5 else (rng.random(), rng.random())
    left, top = across * (room.width - width), down * (room.height - height)
    return Box.sized(round(room.left + left), round(room.top + top), width, max(1, height))

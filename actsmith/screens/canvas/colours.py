"""Named colours, how far apart they look, and which of them a person could mix up."""

import colorsys
import math
from dataclasses import dataclass
from functools import cache
from random import Random

from actsmith.screens.canvas.catalogue import DATA
from actsmith.screens.frames.look import mix
from actsmith.screens.grammar import load_yaml

# Redmean distances.
FROM_BACKGROUND, FROM_OUTLINE = 100, 60
_CONFUSABLE = 110


@dataclass(frozen=True)
class Colour:
    name: str
    rgb: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class Paint:
    colour: Colour
    fill: str
    outline: str
    width: float
    dashed: bool = False


@cache
def palette() -> dict[str, Colour]:
    listed = load_yaml(DATA / "colours.yaml")
    return {name: Colour(name, rgb, tuple(words)) for name, (rgb, *words) in listed.items()}


def redmean(one: str, other: str) -> float:
    (r1, g1, b1), (r2, g2, b2) = bytes.fromhex(one[1:]), bytes.fromhex(other[1:])
    red = (r1 + r2) / 512
    return math.sqrt(
        (2 + red) * (r1 - r2) ** 2 + 4 * (g1 - g2) ** 2 + (2 + 255 / 256 - red) * (b1 - b2) ** 2
    )


@cache
def mistaken_for(colour: Colour) -> list[str]:
    """Every name that someone might give this colour, its own included."""
    return [
        other.name
        for other in palette().values()
        if set(other.words) & set(colour.words) or redmean(other.rgb, colour.rgb) < _CONFUSABLE
    ]


def pick_paint(rng: Random, background: str, names: list[str] | None = None) -> Paint:
    """A named colour, varied a little in HSV, that stands out from the background."""
    colours = [palette()[name] for name in names or palette()]
    while True:
        colour = rng.choice(colours)
        fill = _vary(colour.rgb, rng)
        if redmean(fill, background) >= FROM_BACKGROUND:
            break
    # A shade of the fill, so that the outline gives the shape no second colour name.
    shades = (mix(fill, towards, rng.uniform(0.35, 0.5)) for towards in ("#000000", "#ffffff"))
    # The limit alone leaves a thin dark line faint on a dark fill.
    outline = next(shade for shade in shades if redmean(shade, fill) >= 1.8 * FROM_OUTLINE)
    return Paint(colour, fill, outline, rng.choice([1, 1.5, 2, 2, 3]), rng.random() < 0.08)


def ink_on(background: str) -> str:
    red, green, blue = bytes.fromhex(background[1:])
    return "#16181c" if 0.3 * red + 0.59 * green + 0.11 * blue > 135 else "#ffffff"


def _vary(rgb: str, rng: Random) -> str:
    hue, saturation, value = colorsys.rgb_to_hsv(*(c / 255 for c in bytes.fromhex(rgb[1:])))
    varied = colorsys.hsv_to_rgb(
        (hue + rng.uniform(-0.008, 0.008)) % 1,
        min(1, saturation * rng.uniform(0.92, 1.08)),
        min(1, value * rng.uniform(0.96, 1.04)),
    )
    return "#" + bytes(round(255 * channel) for channel in varied).hex()

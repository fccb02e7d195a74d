"""Paints landscapes and tabletops out of gradients and noise."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

Field = NDArray[Any]
# Painted small and enlarged, which is quick and passes for a shallow depth of field.
_AREA = 520 * 350
# For each grain: the cells across and down of its coarsest noise, and its strength.
_GRAINS = {
    "grass": (7, 12, 0.2),
    "ripples": (4, 26, 0.1),
    "grit": (30, 40, 0.07),
    "planks": (2, 44, 0.16),
    "marble": (4, 6, 0.08),
}


def paint(setting: Mapping[str, Any], aspect: float, horizon: float, rng: Random) -> Image.Image:
    """`horizon` is a share of the way down."""
    noise = np.random.default_rng(rng.getrandbits(32))
    height = round((_AREA / aspect) ** 0.5)
    width, level = round(height * aspect), round(height * horizon)
    above = _gradient(rng.choice(setting["above"]), width, level)
    if setting.get("indoors"):
        above *= 1 + 0.1 * _noise(noise, width, level, rng.randint(3, 9), 1, 2)[..., None]
    else:
        cloud = _noise(noise, width, level, 4, 4) + rng.uniform(-0.5, 0.2)
        above += (250 - above) * np.clip(cloud, 0, 0.85)[..., None]
    ridges = setting.get("ridges", [])
    for number, colour in enumerate(ridges):
        _add_ridge(above, colour, rng.uniform(0.35, 0.6) * (1 - number / len(ridges)), noise)
    below = _gradient(rng.choice(setting["below"]), width, height - level)
    below *= _ground(setting["grain"], width, height - level, noise)[..., None]
    whole = np.vstack([above, below])
    whole[level - 3 : level + 3] = cv2.blur(whole[level - 3 : level + 3], (3, 3))
    whole *= _light(width, height, rng)[..., None]
    return Image.fromarray(cv2.convertScaleAbs(whole))


def _gradient(colours: Sequence[str], width: int, height: int) -> Field:
    stops = np.array([ImageColor.getrgb(colour) for colour in colours])
    places, down = np.linspace(0, 1, len(stops)), np.linspace(0, 1, height)
    column = np.stack([np.interp(down, places, channel) for channel in stops.T], axis=1)
    return np.repeat(column[:, None].astype(np.float32), width, axis=1)


def _noise(
    noise: np.random.Generator, width: int, height: int, across: int, down: int, octaves: int = 5
) -> Field:
    """Values from about -1 to 1, with ever finer and fainter detail."""
    total = np.zeros((height, width), np.float32)
    for octave in range(octaves):
        shape = min(height, (down << octave) + 1), min(width, (across << octave) + 1)
        cells = (noise.random(shape, np.float32) - 0.5) * (1.3 * 0.58**octave)
        total += cv2.resize(cells, (width, height), interpolation=cv2.INTER_CUBIC)
    return total


def _add_ridge(sky: Field, colour: str, rise: float, noise: np.random.Generator) -> None:
    height, width = sky.shape[:2]
    crest = height * (1 - rise * (1 + 0.7 * _noise(noise, width, 1, 4, 1, 6)))
    cover = np.clip(np.arange(height, dtype=np.float32)[:, None] - crest, 0, 1)
    shade = 1 + 0.13 * _noise(noise, width, height, 14, 6, 4)
    rock = shade[..., None] * np.array(ImageColor.getrgb(colour), np.float32)
    sky += (rock - sky) * cover[..., None]


def _ground(grain: str, width: int, height: int, noise: np.random.Generator) -> Field:
    across, down, strength = _GRAINS[grain]
    texture = _noise(noise, width, height, across, down)
    if grain == "marble":
        texture = np.sqrt(np.abs(texture)) * 2 - 1
    if grain == "planks":
        texture[:: int(noise.integers(34, 70))] -= 2
    # Far rows are squeezed together, as perspective does.
    rows = (np.linspace(0, 1, height) ** 0.6 * (height - 1)).round().astype(int)
    nearness = np.linspace(0.2, 1, height, dtype=np.float32)[:, None]
    fine = _noise(noise, width, height, width // 2, height // (7 if grain == "grass" else 2), 1)
    return 1 + strength * (texture[rows] + fine * nearness * (1.3 if grain == "grass" else 0.5))


def _light(width: int, height: int, rng: Random) -> Field:
    across = np.linspace(0, 1, width, dtype=np.float32) - rng.uniform(0.2, 0.8)
    down = np.linspace(0, 1, height, dtype=np.float32)[:, None] - rng.uniform(0.3, 0.6)
    return rng.uniform(0.98, 1.08) - 0.3 * (across**2 + down**2)

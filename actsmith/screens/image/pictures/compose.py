"""Composes cut-outs over a painted backdrop, or over one of the user's backgrounds."""

from functools import lru_cache
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageFilter, ImageOps

from actsmith.screens.geometry import Box
from actsmith.screens.grammar import load_yaml
from actsmith.screens.image.inputs.artwork import DATA
from actsmith.screens.image.masks import open_upright, placed
from actsmith.screens.image.pictures.backdrop import paint
from actsmith.screens.image.pictures.cast import cast
from actsmith.screens.image.pictures.picture import Picture, Thing, fit
from actsmith.screens.scene import SceneContext

_ASPECTS = (3 / 2, 3 / 2, 4 / 3, 4 / 3, 16 / 9, 16 / 10, 1, 4 / 5)
_TRIES = 40


def compose(context: SceneContext, room: Box) -> Picture:
    rng, settings = context.rng, load_yaml(DATA / "settings.yaml")
    name = rng.choice(sorted(settings))
    setting, box = settings[name], fit(room, rng.choice(_ASPECTS), rng)
    aspect, horizon = box.width / box.height, rng.uniform(0.25, 0.45)
    painted = not context.sources["backgrounds"]
    if painted:
        context.provenance["backdrop"] = name
        backdrop = paint(setting, aspect, horizon, rng)
    else:
        item = context.use("backdrop", rng.choice(context.sources["backgrounds"]))
        backdrop = ImageOps.fit(_blurred(item.path, item.digest), (round(400 * aspect), 400))
    afloat = not painted or setting.get("floating")
    things: list[Thing] = []
    files, standing = [], []
    count = rng.randint(3, 7)
    size = box.area**0.5 * (0.33 - 0.021 * count)
    for member in cast(context, setting["themes"], count):
        sprite = member.sprite()
        sprite = sprite.mirrored() if not member.file and rng.random() < 0.5 else sprite
        feet = (
            (0.0, 1.0) if afloat else (0.0, horizon + 0.05) if member.flies else (horizon + 0.1, 1)
        )
        place = _find_place(sprite.image, size, box, feet, things, rng)
        if place is None:
            continue
        solid = placed(sprite.shape, place)
        things.append(Thing(f"object{len(things)}", member.name, solid, sprite.image, place))
        files.append(member.file)
        standing += [] if afloat or member.flies else [place]
    if any(files):
        context.provenance["cutouts"] = ", ".join(files)
    return Picture(box, _with_shadows(backdrop, box, standing), things, complete=painted)


@lru_cache(maxsize=32)
def _blurred(path: str, digest: str) -> Image.Image:
    """Out of focus, so that nothing in it rivals a cut-out."""
    return open_upright(path, "RGB", 640).filter(ImageFilter.GaussianBlur(5))


def _find_place(
    image: Image.Image,
    size: float,
    box: Box,
    feet: tuple[float, float],
    others: list[Thing],
    rng: Random,
) -> Box | None:
    """A place clear of the others, whose bottom edge lies between the shares `feet` down."""
    extent = (image.width * image.height) ** 0.25 * max(image.size) ** 0.5
    for _ in range(_TRIES):
        down = rng.uniform(*feet)
        zoom = size * rng.uniform(0.8, 1.15) * (0.8 + 0.35 * down) / extent
        width, height = round(image.width * zoom), round(image.height * zoom)
        left = box.left + rng.random() * (box.width - width)
        place = Box.sized(round(left), round(box.at(0, down).y - height), width, height)
        spaced = place.inset(-0.18 * size)
        within = box.inset(12).overlap(place) == place
        if within and not any(spaced.overlap(other.box).area for other in others):
            return place
    return None


def _with_shadows(backdrop: Image.Image, box: Box, places: list[Box]) -> Image.Image:
    light = np.full((backdrop.height, backdrop.width, 3), 255, np.uint8)
    zoom = backdrop.width / box.width
    for place in places:
        foot = place.moved(-box.left, -box.top).at(0.53, 0.96)
        radii = round(place.width * zoom * 0.46), round(place.width * zoom * 0.07)
        cv2.ellipse(
            light, (round(foot.x * zoom), round(foot.y * zoom)), radii, 0, 0, 360, (160,) * 3, -1
        )
    return Image.fromarray(
        cv2.multiply(np.asarray(backdrop), cv2.blur(light, (13, 9)), scale=1 / 255)
    )

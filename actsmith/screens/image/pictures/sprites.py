"""Cut-outs ready to paste: from a file, from an emoji, or shaded from an icon."""

import zlib
from colorsys import hsv_to_rgb
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np
import shapely
from PIL import Image, ImageFilter
from qtpy.QtGui import QImage, QPainter
from shapely.geometry.base import BaseGeometry

from actsmith.screens.frames.icons import draw_icon, find_icon
from actsmith.screens.image.inputs.artwork import draw_emoji
from actsmith.screens.image.inputs.cutouts import LONGEST_SIDE
from actsmith.screens.image.masks import opaque, open_upright, silhouette
from actsmith.screens.qt.widgets import pixels_of

_GLYPH_SIZE = 256


@dataclass(frozen=True)
class Sprite:
    image: Image.Image  # RGBA, trimmed
    shape: BaseGeometry  # in shares of the image

    @classmethod
    def of(cls, image: Image.Image) -> "Sprite":
        trimmed = image.crop(Image.fromarray(opaque(image)).getbbox())
        return cls(trimmed, silhouette(opaque(trimmed)))

    def mirrored(self) -> "Sprite":
        shape = shapely.transform(self.shape, lambda points: points * (-1, 1) + (1, 0))
        return Sprite(self.image.transpose(Image.Transpose.FLIP_LEFT_RIGHT), shape)


@lru_cache(maxsize=64)
def from_file(path: str, digest: str) -> Sprite:
    """`digest` keeps a file that has changed from being served out of the cache."""
    return Sprite.of(open_upright(path, "RGBA", LONGEST_SIDE))


@lru_cache(maxsize=256)
def from_emoji(font: str, character: str) -> Sprite:
    small = draw_emoji(font, character)
    large = small.resize((small.width * 2, small.height * 2), Image.Resampling.LANCZOS)
    crisp = large.filter(ImageFilter.UnsharpMask(2, 70, 0))
    return Sprite.of(_lit(crisp, 0.35))


@lru_cache(maxsize=128)
def from_glyph(name: str) -> Sprite:
    glyph = find_icon(name)
    canvas = QImage(_GLYPH_SIZE * 3 // 2, _GLYPH_SIZE * 5 // 4, QImage.Format.Format_RGB32)
    canvas.fill(0)
    painter = QPainter(canvas)
    draw_icon(painter, glyph, canvas.rect(), _GLYPH_SIZE, "#ffffff")
    painter.end()
    ink = pixels_of(canvas)[..., 1]
    # A pale rim fills the gaps in the icon, and sets it off from any backdrop.
    rim = cv2.GaussianBlur(
        cv2.dilate(ink, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (13, 13))), (3, 3), 0
    )
    hue = zlib.crc32(name.encode()) % 100 / 100
    colour = np.array(hsv_to_rgb(hue, 0.65, 0.65)) * 255
    body = 245 + (colour - 245) * (ink[..., None] / 255)
    return Sprite.of(_lit(Image.fromarray(np.dstack([body, rim]).astype(np.uint8)), 0.7))


def _lit(image: Image.Image, strength: float) -> Image.Image:
    """Flat artwork, rounded off as if lit from the top left."""
    pixels = np.array(image)
    relief = cv2.blur(np.sqrt(cv2.distanceTransform(opaque(image), cv2.DIST_L2, 3)), (9, 9))
    slope = cv2.Sobel(relief, -1, 1, 0) + cv2.Sobel(relief, -1, 0, 1)
    shade = 1 + strength * np.tanh(slope * 0.3)
    pixels[..., :3] = cv2.convertScaleAbs(pixels[..., :3] * shade[..., None] * 0.97)
    return Image.fromarray(pixels)

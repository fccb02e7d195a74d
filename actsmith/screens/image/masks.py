"""From masks of pixels to shapes."""

from collections.abc import Sequence

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageOps
from shapely.geometry.base import BaseGeometry

from actsmith.screens.geometry import Box, Point

Mask = NDArray[np.uint8]
_OPAQUE = 128


def silhouette(mask: Mask) -> BaseGeometry:
    """The shape of a mask, holes and all, in shares of its width and height."""
    height, width = mask.shape
    outer = _enclosed(mask)
    gaps = cv2.drawContours(np.zeros_like(mask), _contours(mask), -1, 1, cv2.FILLED) & (mask == 0)
    return shapely.transform(outer - _enclosed(gaps), lambda points: points / (width, height))


def _contours(mask: Mask) -> Sequence[cv2.typing.MatLike]:
    return cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]


def _enclosed(mask: Mask) -> BaseGeometry:
    parts = [shapely.Polygon(c[:, 0] + 0.5).buffer(0) for c in _contours(mask) if len(c) > 2]
    return shapely.union_all(parts).simplify(0.7)


def filled(shape: BaseGeometry) -> BaseGeometry:
    """A shape without its holes."""
    parts = [part for part in shapely.get_parts(shape) if part.area]
    return shapely.union_all([shapely.Polygon(part.exterior) for part in parts])


def opaque(cutout: Image.Image) -> Mask:
    return (np.asarray(cutout.getchannel("A")) >= _OPAQUE).astype(np.uint8)


def placed(shape: BaseGeometry, box: Box) -> BaseGeometry:
    """A silhouette stretched over a box, with the cracks that no eye would notice closed."""
    size, origin = (box.width, box.height), (box.left, box.top)
    moved = shapely.transform(shape, lambda points: points * size + origin)
    return grown(grown(moved, 3), -3).simplify(0.7)


def grown(shape: BaseGeometry, distance: float) -> BaseGeometry:
    return shapely.buffer(shape, distance, quad_segs=3)


def deepest(shape: BaseGeometry) -> tuple[Point, float]:
    """The point furthest inside a shape, and its distance from the edge."""
    parts = [part for part in shapely.get_parts(shape) if part.area]
    radius = shapely.maximum_inscribed_circle(shapely.MultiPolygon(parts), 2)
    return Point(*radius.coords[0]), radius.length


def open_upright(path: str, mode: str, longest: int) -> Image.Image:
    """A picture as a viewer shows it, turned by its EXIF tag, and no larger than `longest`."""
    with Image.open(path) as stored:
        stored.draft("RGB", (longest // 2, longest // 2))
        picture = ImageOps.exif_transpose(stored).convert(mode)
    picture.thumbnail((longest, longest), Image.Resampling.BICUBIC)
    return picture

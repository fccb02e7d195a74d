"""COCO and SA-1B annotation files, and their masks turned as their photos are."""

import json
import math
import warnings
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np
from PIL import ExifTags, Image, ImageOps
from pycocotools import mask as coco

from actsmith.screens.image.inputs.segments import SMALLEST, Segment, distinct
from actsmith.screens.image.masks import Mask, silhouette
from actsmith.screens.sources import Skipped

_MOST_MASKS, _LONGEST_SIDE = 40, 800
_SIDEWAYS = (5, 6, 7, 8)


@dataclass(frozen=True)
class Mark:
    segmentation: Any  # polygons, or run lengths
    name: str
    crowd: bool


@dataclass(frozen=True)
class Annotated:
    """What one file says of one photo."""

    file_name: str
    width: int
    height: int
    marks: list[Mark]


class Annotations:
    """Every annotation file in a place, looked up by photo."""

    def __init__(self, place: Path) -> None:
        self.skipped: list[Skipped] = []
        self._by_name: dict[str, list[tuple[Path, Annotated]]] = defaultdict(list)
        for path in sorted(place.rglob("*") if place.is_dir() else place.parent.glob("*")):
            if path.suffix.lower() != ".json":
                continue
            try:
                for entry in list(_entries(json.loads(path.read_bytes()))):
                    name = PureWindowsPath(entry.file_name).name.casefold()
                    self._by_name[name].append((path.parent, entry))
            except (ValueError, KeyError, TypeError, AttributeError, OSError) as error:
                detail = f"{type(error).__name__}: {error}"
                self.skipped.append(Skipped(path.name, "unusable annotations", detail))

    def of(self, photo: Path) -> Annotated | None:
        """Where photos in several folders share a name, the entry whose own folders agree most."""

        def agreement(found: tuple[Path, Annotated]) -> tuple[bool, int]:
            folder, entry = found
            meant = folder.joinpath(*PureWindowsPath(entry.file_name).parts)
            return meant == photo, len(set(meant.parts) & set(photo.parts))

        entries = self._by_name.get(photo.name.casefold())
        return max(entries, key=agreement)[1] if entries else None


def segments_of(photo: Path, entry: Annotated) -> list[Segment]:
    turn = _turn_needed(photo, entry)
    coded = [(_run_lengths(mark.segmentation, entry), mark) for mark in entry.marks]
    coded.sort(key=lambda pair: -int(coco.area(pair[0])))
    if not any(mark.name for mark in entry.marks):
        least = SMALLEST * entry.width * entry.height
        large = [code for code, _ in coded[:_MOST_MASKS] if coco.area(code) >= least]
        return distinct(Segment.of(silhouette(_decode(code, turn))) for code in large)
    drawn = [(code, mark) for code, mark in coded if not mark.crowd and coco.area(code)]
    drawn = drawn[:_MOST_MASKS]
    kept = {id(mark) for _, mark in drawn}
    # "The person" says nothing where there are more people than there are outlines.
    vague = {mark.name for mark in entry.marks if id(mark) not in kept}
    return [
        Segment.of(silhouette(_decode(code, turn)), "" if mark.name in vague else mark.name)
        for code, mark in drawn
    ]


def _entries(document: Any) -> Iterator[Annotated]:
    """COCO lists `images`, and SA-1B has one `image`. Other JSON has no masks."""
    if not isinstance(document, dict) or "annotations" not in document:
        return
    if not any("segmentation" in each for each in document["annotations"]):
        return
    names = {c["id"]: c["name"].replace("_", " ").strip() for c in document.get("categories", [])}
    single = "image" in document
    marks: dict[object, list[Mark]] = defaultdict(list)
    for each in document["annotations"]:
        name = names.get(each.get("category_id"), "")
        mark = Mark(each.get("segmentation"), name, bool(each.get("iscrowd")))
        marks[None if single else each["image_id"]].append(mark)
    for image in [document["image"]] if single else document["images"]:
        size = int(image["width"]), int(image["height"])
        yield Annotated(image["file_name"], *size, marks[None if single else image["id"]])


def _turn_needed(photo: Path, entry: Annotated) -> int:
    """The EXIF orientation to apply to the masks.

    They are taken to lie on the stored pixels, unless only the upright photo has their shape.
    """
    with Image.open(photo) as image:
        turn, (width, height) = image.getexif().get(ExifTags.Base.Orientation, 1), image.size
    shape = entry.width / entry.height
    if entry.width * entry.height > 4 * max(width * height, 4000**2):
        raise ValueError(f"its annotations claim {entry.width}x{entry.height} pixels")
    if math.isclose(shape, width / height, rel_tol=0.01):
        return int(turn)
    if turn in _SIDEWAYS and math.isclose(shape, height / width, rel_tol=0.01):
        return 1
    raise ValueError(f"it is {width}x{height}, and its annotations {entry.width}x{entry.height}")


def _run_lengths(segmentation: Mapping[str, Any] | Sequence[Any] | None, entry: Annotated) -> Any:
    size = [entry.height, entry.width]
    if not isinstance(segmentation, Mapping):
        rings = [ring for ring in segmentation or [] if len(ring) >= 6]
        # The rasteriser's memory grows with the length of an edge.
        if not all(abs(number) <= 2 * max(size) for ring in rings for number in ring):
            raise ValueError("a polygon lies far outside it")
        empty = {"size": size, "counts": [math.prod(size)]}
        return coco.merge(coco.frPyObjects(rings or [empty], *size))
    if list(segmentation["size"]) != size:
        raise ValueError("a mask has another size than the photo")
    packed = isinstance(segmentation["counts"], str)
    return dict(segmentation) if packed else coco.frPyObjects(dict(segmentation), *size)


def _decode(code: Any, turn: int) -> Mask:
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        mask = coco.decode(code)
    # Run lengths that stop short leave the rest of the array as the memory happened to be.
    if np.count_nonzero(mask) != coco.area(code):
        raise ValueError("a mask is cut short")
    image = Image.fromarray(np.ascontiguousarray(mask))
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.NEAREST, None)
    image.getexif()[ExifTags.Base.Orientation] = turn
    return np.array(ImageOps.exif_transpose(image))

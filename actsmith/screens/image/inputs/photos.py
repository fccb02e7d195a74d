"""The user's photos, each with its regions: annotated, or segmented once and kept."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from actsmith.errors import ActsmithError
from actsmith.fingerprint import code_version, file_hash, fingerprint
from actsmith.llm.client import client_for
from actsmith.progress import progress
from actsmith.screens.image.inputs import sam, segments
from actsmith.screens.image.inputs.annotations import Annotations, segments_of
from actsmith.screens.image.inputs.captions import caption
from actsmith.screens.image.masks import open_upright
from actsmith.screens.sources import (
    PICTURE_SUFFIXES,
    Gathered,
    Skipped,
    SourceItem,
    read_picture,
    scan,
)
from actsmith.screens.spec import SynthSpec
from actsmith.store.manifest import Output
from actsmith.store.store import Store

_FOLDER = "actsmith/screens/image"
_SHAPES = (f"{_FOLDER}/masks.py", f"{_FOLDER}/inputs/segments.py")
_MODEL_SIDE, _CAPTION_SIDE = 1024, 768


def gather_photos(spec: SynthSpec, store: Store) -> Gathered:
    segmenter = sam.Segmenter()
    places = [_gather_place(place, spec, store, segmenter) for place in spec.photos]
    return _joined(places)


def _gather_place(place: str, spec: SynthSpec, store: Store, segmenter: sam.Segmenter) -> Gathered:
    annotations = Annotations(Path(place).expanduser())
    found = scan([place], PICTURE_SUFFIXES, partial(_read, store, annotations), what="photo")
    parts = [Gathered(skipped=(*annotations.skipped, *found.skipped))]
    with progress("photos", len(found.items), "photos") as bar:
        for photo in found.items:
            file = photo.data.get("segments") or _segment(store, segmenter, photo)
            parts.append(_finish(photo, file, spec, store))
            bar.update()
    if not any(part.items for part in parts):
        raise ActsmithError(
            f"No photo in {place} has a region that is large enough to point at: "
            "add photos of distinct objects, or leave this source out."
        )
    return _joined(parts)


def _finish(photo: SourceItem, file: str, spec: SynthSpec, store: Store) -> Gathered:
    """The photo with its regions, which a vision model captions if none has a name."""
    found, refused = segments.load(store, file), []
    if not (any_named(found) or (found := segments.distinct(found))):
        return Gathered(skipped=(Skipped(photo.name, "unusable photo", "no region is sizeable"),))
    if spec.vision and not any_named(found):
        picture = open_upright(photo.path, "RGB", _CAPTION_SIDE)
        named = caption(client_for(store, spec, spec.vision), photo.name, picture, found)
        file, refused = segments.save(store, named.segments), named.refused
    data = {"segments": file, "hash": photo.digest}
    return Gathered((replace(photo, digest=fingerprint(data), data=data),), tuple(refused))


def _joined(parts: list[Gathered]) -> Gathered:
    items = tuple(item for part in parts for item in part.items)
    return Gathered(items, tuple(skipped for part in parts for skipped in part.skipped))


def any_named(found: list[segments.Segment]) -> bool:
    return any(segment.name and segment.sizeable for segment in found)


def _read(store: Store, annotations: Annotations, path: Path) -> dict[str, Any]:
    entry = annotations.of(path)
    if entry is None and annotations.skipped:
        # Segmenting a whole collection takes hours, and would lose the names that it has.
        raise ValueError(
            f"its annotations may be in {annotations.skipped[0].name}, which is corrupt"
        )

    def make() -> Output:
        read_picture(path)
        files = [segments.save(store, segments_of(path, entry))] if entry else []
        return Output(files={"segments": files})

    code = code_version(*_SHAPES, f"{_FOLDER}/inputs/annotations.py")
    files = store.unit(fingerprint("photo", code, file_hash(path), entry), make).files["segments"]
    return {"segments": files[0]} if files else {}


def _segment(store: Store, segmenter: sam.Segmenter, photo: SourceItem) -> str:
    def make() -> Output:
        found = segmenter.segments(open_upright(photo.path, "RGB", _MODEL_SIDE))
        return Output(files={"segments": [segments.save(store, found)]})

    code = code_version(*_SHAPES, f"{_FOLDER}/inputs/sam.py")
    return store.unit(fingerprint(sam.MODEL, code, photo.digest), make).files["segments"][0]

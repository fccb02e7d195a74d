"""The user's photos, each with its regions: annotated, or segmented once and kept."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from actsmith.errors import ActsmithError
from actsmith.fingerprint import code_version, file_hash, fingerprint
from actsmith.progress import progress
from actsmith.screens.image.inputs import sam, segments
from actsmith.screens.image.inputs.annotations import Annotations, segments_of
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
_MODEL_SIDE = 1024


def gather_photos(spec: SynthSpec, store: Store) -> Gathered:
    items: list[SourceItem] = []
    skipped: list[Skipped] = []
    segmenter = sam.Segmenter()
    for place in spec.photos:
        annotations = Annotations(Path(place).expanduser())
        found = scan([place], PICTURE_SUFFIXES, partial(_read, store, annotations), what="photo")
        skipped += [*annotations.skipped, *found.skipped]
        before = len(items)
        with progress("photos", len(found.items), "photos") as bar:
            for item in found.items:
                file = item.data.get("segments") or _segment(store, segmenter, item)
                if any(segment.sizeable for segment in segments.load(store, file)):
                    data = {"segments": file, "hash": item.digest}
                    items.append(replace(item, digest=fingerprint(data), data=data))
                else:
                    skipped.append(Skipped(item.name, "unusable photo", "no region is sizeable"))
                bar.update()
        if len(items) == before:
            raise ActsmithError(
                f"No photo in {place} has a region that is large enough to point at: "
                "add photos of distinct objects, or leave this source out."
            )
    return Gathered(tuple(items), tuple(skipped))


def _read(store: Store, annotations: Annotations, path: Path) -> dict[str, Any]:
    entry = annotations.of(path)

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

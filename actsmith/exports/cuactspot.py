"""Stored samples in CUActSpot's own form: `ID.json` beside `ID.png`, and their gold points."""

import json
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from pathlib import Path
from typing import Any

from PIL import Image

from actsmith.errors import ActsmithError
from actsmith.fingerprint import fingerprint
from actsmith.progress import progress
from actsmith.records.samples import Sample
from actsmith.splits import Split
from actsmith.store.specs import is_name
from actsmith.store.store import Store

GOLD = "gold.jsonl"
_PREFIXES = {"gui": "GUI", "text": "Text", "table": "Table", "canvas": "Canvas", "image": "Image"}
_ASSETS = ("traces", "page_samples")


def export_cuactspot(
    store: Store, folder: Path, version: str | None = None, split: Split | None = None
) -> dict[str, int]:
    """Write samples into a new or empty folder, and count them by modality."""
    samples = _samples(store, version, split)
    first = next(samples, None)
    if first is None:
        raise ActsmithError(
            f"There are no {split or 'stored'} samples to export. "
            "Make some with: actsmith synth MODALITY --scenes N"
        )
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            raise ActsmithError(f"{folder} is not empty. Name a new or empty folder.")
        # Files are staged, so that an export which fails leaves the folder empty.
        with tempfile.TemporaryDirectory(dir=folder, prefix=".partial") as staging:
            counts = _write(store, chain([first], samples), Path(staging))
            for file in Path(staging).iterdir():
                file.rename(folder / file.name)
    except OSError as error:
        raise ActsmithError(
            f"Cannot export to {folder}: {error}. Name a new folder that you can write to."
        ) from error
    return counts


def _samples(store: Store, version: str | None, split: Split | None) -> Iterator[Sample]:
    listing = store.versions if version else store.current
    manifests = [m for asset in _ASSETS for m in listing(asset) if version in (None, m.version)]
    if version and not manifests:
        raise ActsmithError(
            f"No samples have version '{version}'. List the versions of "
            f"{' and '.join(_ASSETS)} with: actsmith sql 'FROM versions'"
        )
    for manifest in manifests:
        for sample in store.rows(manifest, "samples", Sample):
            if sample.modality in _PREFIXES and split in (None, sample.split):
                yield sample


def _write(store: Store, samples: Iterable[Sample], folder: Path) -> dict[str, int]:
    counts: Counter[str] = Counter()
    with (folder / GOLD).open("w") as gold, progress("Exporting", None, "samples") as bar:
        for image, together in groupby(samples, key=lambda sample: sample.image):
            original = None
            for sample in together:
                name = _name(sample)
                text = json.dumps(_document(name, sample), ensure_ascii=False)
                (folder / f"{name}.json").write_text(text, encoding="utf-8")
                png = folder / f"{name}.png"
                if original:
                    _link(original, png)
                else:
                    original = _copy_as_png(store.path(image), png)
                gold.write(json.dumps({"id": name, "points": sample.points}) + "\n")
                counts[sample.modality] += 1
                bar.update()
    return dict(counts)


def _name(sample: Sample) -> str:
    """The scorer reads the modality from the prefix, and the whole becomes a file name."""
    stem = sample.id if is_name(sample.id) else fingerprint(sample.id)
    return f"{_PREFIXES[sample.modality]}-{stem}"


def _document(name: str, sample: Sample) -> dict[str, Any]:
    polygons = [
        {
            "id": f"R{number}",
            "type": region.kind.capitalize(),
            "points": region.polygon,
            "rank": "" if region.rank is None else str(region.rank),
            "visible": True,
        }
        for number, region in enumerate(sample.regions, 1)
    ]
    return {
        "image_id": name,
        "task": sample.instruction,
        "task_en": sample.instruction,
        "modality": _PREFIXES[sample.modality],
        "polygons": polygons,
        "masks": [],
        "actsmith": {"id": sample.id, "operation": sample.operation, "split": sample.split},
    }


def _copy_as_png(stored: Path, target: Path) -> Path:
    """Never a link: an edit to the export must not reach the store."""
    if stored.suffix == ".png":
        shutil.copyfile(stored, target)
    else:
        with Image.open(stored) as image:
            image.save(target, compress_level=1)
    return target


def _link(original: Path, target: Path) -> None:
    try:
        target.hardlink_to(original)
    except OSError:  # FAT and some network file systems have no hard links.
        shutil.copyfile(original, target)

"""The CUActSpot reader: a folder in which each sample is `ID.json` beside `ID.png`."""

from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Literal

from PIL import Image
from pydantic import BaseModel, FiniteFloat, ValidationError

from actsmith.errors import ActsmithError, describe
from actsmith.fingerprint import file_hash, fingerprint
from actsmith.records.samples import Region
from evaluation.benchmark import Benchmark, Item

_REMEDY = "Name a folder of ID.json and ID.png files, or the folder whose samples/ holds them."


class _Polygon(BaseModel):
    type: Literal["Target", "Banned"]
    points: list[tuple[FiniteFloat, FiniteFloat]]
    rank: int | Literal[""] | None = None


class _Document(BaseModel):
    task: str | None = None
    task_en: str | None = None
    polygons: list[_Polygon]


def read_items(folder: Path) -> list[Item]:
    """The samples, by id. Their modality is the id's prefix as written. No image is opened."""
    if not folder.is_dir():
        raise ActsmithError(f"{folder} is not a folder. {_REMEDY}")
    for place in (folder, folder / "samples"):
        read = (_read(path) for path in sorted(place.glob("[!.]*.json")))
        if items := [item for item in read if item]:
            return items
    raise ActsmithError(f"{folder} holds no CUActSpot samples. {_REMEDY}")


def open_cuactspot(folder: Path) -> Benchmark:
    """The benchmark, with every image checked."""
    items = read_items(folder)
    first: dict[str, Path] = {}
    content = []
    for index, item in enumerate(items):
        digest = _checked_hash(item.image)
        content.append((item.id, item.instruction, item.regions, digest))
        # Samples may repeat a screenshot under their own names. One path gets it encoded once.
        image = first.setdefault(digest, item.image)
        items[index] = replace(item, image=image, modality=item.modality.lower())
    items.sort(key=lambda item: item.modality)
    modalities = [list(group) for _, group in groupby(items, key=lambda item: item.modality)]
    return Benchmark(fingerprint(content)[:12], lambda: modalities)


def _read(path: Path) -> Item | None:
    image = path.with_suffix(".png")
    try:
        document = _Document.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except (ValidationError, UnicodeError, OSError) as error:
        if not image.exists():
            return None  # Some other JSON, such as saved scores.
        cause = describe(error) if isinstance(error, ValidationError) else error
        raise ActsmithError(f"{path} is not a sample: {cause}. Mend or remove it.") from error
    instruction = document.task_en or document.task
    if not instruction:
        raise ActsmithError(f"{path} has no instruction. Give it a task or task_en.")
    regions = [
        Region("target" if p.type == "Target" else "banned", p.points, _rank(p))
        for p in document.polygons
    ]
    return Item(path.stem, path.stem.partition("-")[0], image, instruction, regions)


def _rank(polygon: _Polygon) -> int | None:
    return polygon.rank if isinstance(polygon.rank, int) else None


def _checked_hash(path: Path) -> str:
    try:
        with Image.open(path) as image:
            image.verify()
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise ActsmithError(
            f"The screenshot {path} is missing or broken ({error}). Fetch the benchmark again."
        ) from error
    return file_hash(path)

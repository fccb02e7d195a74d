"""What a run reads from outside: found, checked and hashed once, before any scene is made."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from actsmith.errors import ActsmithError
from actsmith.fingerprint import file_hash

PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".bmp")


@dataclass(frozen=True)
class SourceItem:
    """One usable font, document, table, photo or page."""

    name: str  # shown in provenance and in rejects
    path: str  # not part of any fingerprint, so a folder may move
    digest: str  # changes whenever the content does
    data: Mapping[str, Any] = field(default_factory=dict)  # JSON that scenes need


@dataclass(frozen=True)
class Skipped:
    name: str
    reason: str  # a short fixed phrase, by which rejects are counted
    detail: str = ""


@dataclass(frozen=True)
class Gathered:
    items: tuple[SourceItem, ...] = ()
    skipped: tuple[Skipped, ...] = ()


def scan(
    places: Sequence[str],
    suffixes: Sequence[str],
    read: Callable[[Path], Mapping[str, Any]],
    *,
    what: str,
) -> Gathered:
    """Every file with one of `suffixes` in these folders (or these very files).

    `read` returns the item's data, or raises if the file is unusable, which skips it by name.
    A place with nothing usable is an error.
    """
    items: list[SourceItem] = []
    skipped: list[Skipped] = []
    for place in places:
        found = _scan_place(Path(place).expanduser(), suffixes, read, what)
        items += found.items
        skipped += found.skipped
    return Gathered(tuple(items), tuple(skipped))


def read_picture(path: Path) -> dict[str, Any]:
    """Decodes the whole picture, as a truncated file opens without complaint."""
    from PIL import Image

    with Image.open(path) as picture:
        picture.draft("RGB", (256, 256))
        picture.load()
    return {}


def _scan_place(
    place: Path, suffixes: Sequence[str], read: Callable[[Path], Mapping[str, Any]], what: str
) -> Gathered:
    if not place.exists():
        raise ActsmithError(f"The {what} folder {place} does not exist: correct the path.")
    root = place if place.is_dir() else place.parent
    items: list[SourceItem] = []
    skipped: list[Skipped] = []
    for path in sorted(place.rglob("*")) if place.is_dir() else [place]:
        if path.suffix.lower() not in suffixes or not path.is_file():
            continue
        name = path.relative_to(root).as_posix()
        try:
            items.append(SourceItem(name, str(path.resolve()), file_hash(path), read(path)))
        except Exception as error:  # Decoders raise errors of every kind on a corrupt file.
            cause = (str(error).replace(str(path), name).splitlines() or [type(error).__name__])[0]
            skipped.append(Skipped(name, f"unusable {what}", cause))
    if not items:
        why = f" ({skipped[0].name}: {skipped[0].detail})" if skipped else ""
        raise ActsmithError(
            f"{place} holds no usable {what}{why}: add a {', '.join(suffixes)} file, "
            "or leave this source out."
        )
    return Gathered(tuple(items), tuple(skipped))

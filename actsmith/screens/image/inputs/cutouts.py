"""Transparent pictures of one thing each, named by a text file beside them or by their own name."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from actsmith.fingerprint import code_version, file_hash, fingerprint
from actsmith.screens.image.masks import opaque, open_upright
from actsmith.screens.sources import Gathered, scan
from actsmith.store.manifest import Output
from actsmith.store.store import Store

LONGEST_SIDE = 512
_SHORTEST_SIDE, _MOST_WORDS = 32, 5
_ARTICLE = re.compile(r"^(?:an?|the|some)\s+", re.I)
# These mark a sentence, which cannot follow "the".
_CLAUSE = re.compile(r"(?:^|\s)(?:is|are|was|has|can|cannot|this|there|it|you|I)\s+\S|[:;]", re.I)
# An article that follows anything but a preposition follows a verb.
_OBJECT = re.compile(r"(\S+)\s+(?:an?|the)\s+\S", re.I)
_PREPOSITIONS = {"on", "in", "at", "of", "to", "by", "with", "near", "above", "below", "behind"}
_MEANINGLESS = {"img", "image", "dsc", "photo", "picture", "untitled", "cutout", "copy", "mirror"}


def gather_cutouts(places: Sequence[str], store: Store) -> Gathered:
    found = scan(places, (".png", ".webp"), partial(_describe, store), what="cut-out")
    items = (replace(item, digest=fingerprint(item.digest, item.data)) for item in found.items)
    return replace(found, items=tuple(items))


def noun_phrase(text: str, most_words: int = _MOST_WORDS) -> str:
    """What follows "the" in a short description: "A red fox." gives "red fox". Else nothing."""
    words = _ARTICLE.sub("", re.split(r"[.!?(\n]", text.strip())[0].strip(" \"'")).split()
    phrase = " ".join(words)
    if _CLAUSE.search(phrase) or set(_OBJECT.findall(phrase.lower())) - _PREPOSITIONS:
        return ""
    if len(words) > most_words or not phrase.isprintable() or not re.search(r"[^\W\d_]", phrase):
        return ""
    return phrase.lower() if phrase == phrase.capitalize() else phrase


def name_of(path: Path) -> str:
    beside = next(filter(Path.is_file, map(path.with_suffix, (".txt", ".TXT"))), None)
    described = noun_phrase(beside.read_text(encoding="utf-8-sig")) if beside else ""
    words = re.findall(r"[^\W\d_]+", path.stem.lower())
    return described or noun_phrase(" ".join(w for w in words if w not in _MEANINGLESS))


def _describe(store: Store, path: Path) -> dict[str, Any]:
    if not (name := name_of(path)):
        raise ValueError(f"nothing says what it shows; rename it, or add {path.stem}.txt")
    code = code_version("actsmith/screens/image/inputs/cutouts.py")
    store.unit(fingerprint("cut-out", code, file_hash(path)), partial(_check, path))
    return {"name": name}


def _check(path: Path) -> Output:
    mask = opaque(open_upright(str(path), "RGBA", LONGEST_SIDE))
    if mask.all():
        raise ValueError("it has no transparent part")
    if mask.sum() < _SHORTEST_SIDE**2:
        raise ValueError(f"what it shows is smaller than {_SHORTEST_SIDE} pixels square")
    return Output()

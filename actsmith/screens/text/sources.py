"""The user's own prose and source code."""

import re
import unicodedata
from pathlib import Path
from typing import Any

from actsmith.screens.sources import Gathered, scan
from actsmith.screens.spec import SynthSpec
from actsmith.store.store import Store

PROSE = (".txt", ".md", ".rst")
LEXERS = {
    ".py": "python",
    ".js": "javascript",
    ".ts": "typescript",
    ".java": "java",
    ".go": "go",
    ".rs": "rust",
    ".c": "c",
    ".h": "c",
    ".cpp": "cpp",
    ".cs": "csharp",
    ".rb": "ruby",
    ".sh": "bash",
    ".sql": "sql",
    ".css": "css",
}
# Only the start of a longer file is used, which bounds the work of every scene.
_MOST_CHARACTERS = 400_000
_FEWEST_WORDS = 10


def gather(spec: SynthSpec, store: Store) -> dict[str, Gathered]:
    return {"texts": scan(spec.texts, (*PROSE, *LEXERS), _describe, what="text")}


def read_lines(path: Path) -> list[str]:
    """The file's lines, without those in which one character is not one step of the caret."""
    with path.open(encoding="utf-8-sig") as file:
        text = unicodedata.normalize("NFC", file.read(_MOST_CHARACTERS))
    lines = (re.sub(r"[^\S ]", " ", line.expandtabs(4)).rstrip() for line in text.splitlines())
    return [line for line in lines if _is_simple(line)]


def _is_simple(line: str) -> bool:
    return line.isprintable() and (line.isascii() or all(map(_is_one_step, set(line))))


def _is_one_step(character: str) -> bool:
    return (
        ord(character) <= 0xFFFF
        and not unicodedata.category(character).startswith("M")
        and unicodedata.bidirectional(character) not in ("R", "AL", "AN")
    )


def _describe(path: Path) -> dict[str, Any]:
    if len(re.findall(r"\w{1,8}", " ".join(read_lines(path)))) < _FEWEST_WORDS:
        raise ValueError("it has too little left-to-right text")
    return {"lexer": LEXERS.get(path.suffix.lower(), "")}

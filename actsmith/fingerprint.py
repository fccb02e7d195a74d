"""Names derived from content."""

import hashlib
import json
from functools import cache
from pathlib import Path

import pydantic_core

_ROOT = Path(__file__).resolve().parent.parent


def fingerprint(*parts: object) -> str:
    """A stable name for JSON-like values, dataclasses and pydantic models."""
    plain = pydantic_core.to_jsonable_python(parts)
    return hashlib.sha256(json.dumps(plain, sort_keys=True).encode()).hexdigest()[:24]


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]


@cache
def code_version(*sources: str) -> str:
    """A hash of project files and folders, named from the project's root; globs are allowed."""
    files: set[Path] = set()
    for source in sources:
        matches = list(_ROOT.glob(source))
        if not matches:
            raise FileNotFoundError(f"no project file matches {source}")
        for match in matches:
            files.update(match.rglob("*") if match.is_dir() else [match])
    kept = sorted(file for file in files if file.is_file() and "__pycache__" not in file.parts)
    return fingerprint([(file.relative_to(_ROOT).as_posix(), file_hash(file)) for file in kept])

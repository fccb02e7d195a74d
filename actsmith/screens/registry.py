"""Finds modalities, and the scene kinds, operations and sources that their folders declare.

A modality is a folder here that has an `operations` folder inside it.
"""

import importlib
import pkgutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, TypeVar

from actsmith.errors import ActsmithError

if TYPE_CHECKING:
    from actsmith.screens.proposal import Proposal
    from actsmith.screens.scene import Scene, SceneContext

ROOT = Path(__file__).parent
Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class SceneKind:
    name: str
    build: "Callable[[SceneContext], Scene]"
    weight: "float | Callable[[SceneContext], float]"
    browser: bool


@dataclass(frozen=True)
class Operation:
    name: str
    propose: "Callable[[Any, Random], Proposal | None]"
    on: Sequence[str]
    weight: float

    def applies_to(self, kind: str) -> bool:
        return not self.on or kind in self.on


@dataclass(frozen=True)
class Modality:
    name: str
    kinds: Sequence[SceneKind]
    operations: Sequence[Operation]


_KINDS: dict[str, list[SceneKind]] = {}
_OPERATIONS: dict[str, list[Operation]] = {}


def scene_kind(
    weight: "float | Callable[[SceneContext], float]" = 1, *, browser: bool = False
) -> Callable[[Function], Function]:
    """Declares `build(context) -> Scene`. A weight of 0 leaves the kind out of a run."""

    def declare(build: Function) -> Function:
        kind = SceneKind(build.__name__, build, weight, browser)
        _KINDS.setdefault(_owner(build), []).append(kind)
        return build

    return declare


def operation(*on: str, weight: float = 1) -> Callable[[Function], Function]:
    """Declares `propose(scene, rng) -> Proposal | None` for these scene kinds, or for all.

    None means that this try found no target. `weight` is its share of a scene's samples.
    """

    def declare(propose: Function) -> Function:
        found = Operation(propose.__name__, propose, on, weight)
        _OPERATIONS.setdefault(_owner(propose), []).append(found)
        return propose

    return declare


def modalities() -> list[str]:
    return sorted(folder.parent.name for folder in ROOT.glob("*/operations/"))


def folder_of(name: str) -> Path:
    if name not in modalities():
        raise ActsmithError(f"There is no modality {name!r}: use one of {', '.join(modalities())}.")
    return ROOT / name


@cache
def load_modality(name: str) -> Modality:
    """Imports the whole folder, and so its toolkit: call this only where scenes are made."""
    for module in pkgutil.walk_packages([str(folder_of(name))], f"{__package__}.{name}."):
        importlib.import_module(module.name)
    return Modality(
        name,
        sorted(_KINDS[name], key=lambda kind: kind.name),
        sorted(_OPERATIONS.get(name, []), key=lambda found: found.name),
    )


def _owner(function: Callable[..., Any]) -> str:
    return function.__module__.removeprefix(f"{__package__}.").partition(".")[0]

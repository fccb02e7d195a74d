"""What a run settles before it starts: its sources, and the fingerprints of its units."""

import importlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from types import ModuleType

from pydantic import TypeAdapter

from actsmith.fingerprint import code_version, fingerprint
from actsmith.screens.fonts import gather_system_fonts, gather_user_fonts
from actsmith.screens.registry import folder_of
from actsmith.screens.sources import (
    PICTURE_SUFFIXES,
    Gathered,
    Skipped,
    SourceItem,
    read_picture,
    scan,
)
from actsmith.screens.spec import PLACES, SynthSpec
from actsmith.store.store import Store

SCENES_PER_UNIT = 10
# Counts the scenes that a model was too busy for. Work that has any is done again by the next run.
UNANSWERED = "llm unanswered scenes"
_SHARED_CODE = (
    "actsmith/screens/*.py",
    "actsmith/screens/data",
    "actsmith/screens/frames",
    "actsmith/screens/qt",
    "actsmith/records/samples.py",
    "actsmith/scoring.py",
    "actsmith/splits.py",
)
_MODEL_CODE = ("actsmith/llm", "actsmith/screens/llm")
_ITEMS = TypeAdapter(dict[str, list[SourceItem]])


@dataclass(frozen=True)
class Plan:
    """All that a worker needs to make any scene of a run. It is small, whatever the sources."""

    store: Store
    spec: SynthSpec
    sources_file: str
    recipe: str  # names everything that settles a scene, other than its index
    skipped: Sequence[Skipped] = ()

    def sources(self) -> Mapping[str, Sequence[SourceItem]]:
        return _read_sources(self.store.path(self.sources_file))

    def unit(self, scenes: range) -> str:
        return fingerprint("scenes", self.recipe, scenes.start, scenes.stop)

    def units(self) -> Iterator[range]:
        """Runs of scenes. One that an earlier, smaller run cut short is kept as it is."""
        start = 0
        while start < self.spec.scenes:
            stop = min(self.spec.scenes, (start // SCENES_PER_UNIT + 1) * SCENES_PER_UNIT)
            shorter = (range(start, end) for end in range(stop, start, -1))
            done = (scenes for scenes in shorter if self.store.finished(self.unit(scenes)))
            scenes = next(done, range(start, stop))
            yield scenes
            start = scenes.stop


def code_of(modality: str) -> tuple[str, ...]:
    """The project's files that a modality's scenes depend on, which no other modality's are."""
    extra = getattr(_sources_module(modality), "CODE", ())
    return (*_SHARED_CODE, f"actsmith/screens/{modality}", *extra)


def make_plan(store: Store, spec: SynthSpec) -> Plan:
    gathered = _gather(store, spec)
    items = {name: list(found.items) for name, found in gathered.items()}
    contents = {name: [(i.name, i.digest) for i in found] for name, found in items.items()}
    settings = spec.model_dump(exclude={"scenes", "llm_budget", *PLACES})
    code = (*code_of(spec.name), *(_MODEL_CODE if spec.llm else ()))
    return Plan(
        store,
        spec,
        store.put(_ITEMS.dump_json(items), ".json"),
        fingerprint(code_version(*code), settings, contents),
        [skipped for found in gathered.values() for skipped in found.skipped],
    )


def _gather(store: Store, spec: SynthSpec) -> dict[str, Gathered]:
    shared = {
        "system_fonts": gather_system_fonts(),
        "fonts": gather_user_fonts(spec.fonts),
        "backgrounds": scan(spec.backgrounds, PICTURE_SUFFIXES, read_picture, what="picture"),
    }
    gather = getattr(_sources_module(spec.name), "gather", None)
    return shared | (gather(spec, store) if gather else {})


def _sources_module(modality: str) -> ModuleType | None:
    if not (folder_of(modality) / "sources.py").exists():
        return None
    return importlib.import_module(f"{__package__}.{modality}.sources")


@lru_cache(maxsize=2)
def _read_sources(path: Path) -> dict[str, list[SourceItem]]:
    return _ITEMS.validate_json(path.read_bytes())

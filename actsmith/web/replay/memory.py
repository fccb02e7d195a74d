"""The visits that have been executed on each version of a page."""

from pathlib import Path

from pydantic import BaseModel

from actsmith.fingerprint import code_version, fingerprint
from actsmith.store.files import write_atomically
from actsmith.store.store import Store
from actsmith.web.replay.answers import Answers
from actsmith.web.replay.route import Visit, Visited

CODE = ("actsmith/web/replay", "actsmith/browser")


class _Kept(BaseModel):
    resources: dict[str, str] = {}
    """The version of the page's source and files: either can break a link that looks the same."""
    visits: dict[str, Visited] = {}


class Memory:
    """A file a page. A unit of the store for each visit would cost more than the visit does."""

    def __init__(self, store: Store, answers: Answers, hashes: dict[str, str], kind: str) -> None:
        self._folder = store.folder("replays")
        self._answers = answers
        self._hashes = hashes
        self._kind = kind

    def recall(self, visits: list[Visit]) -> dict[Visit, Visited]:
        """What is known of visits that share their `page` and `first`."""
        kept = self._read(visits[0]).visits
        return {visit: kept[name] for visit in visits if (name := fingerprint(visit)) in kept}

    def keep(self, results: dict[Visit, Visited], resources: set[str]) -> None:
        any_visit = next(iter(results))
        kept = self._read(any_visit)
        kept.resources |= {url: self._answers.version(url) for url in resources}
        for visit, result in results.items():
            if result.fault is None or result.fault.lasting:
                kept.visits[fingerprint(visit)] = result
        write_atomically(self._file(any_visit), kept.model_dump_json().encode())

    def _read(self, visit: Visit) -> _Kept:
        file = self._file(visit)
        kept = _Kept.model_validate_json(file.read_bytes()) if file.exists() else _Kept()
        is_current = all(self._answers.version(url) == was for url, was in kept.resources.items())
        return kept if is_current else _Kept()

    def _file(self, visit: Visit) -> Path:
        version = self._hashes[visit.page]
        name = fingerprint(code_version(*CODE), self._kind, visit.page, visit.first, version)
        return self._folder / name[:2] / f"{name[2:]}.json"

"""A page as a source item, whose `path` names the index of the archive that holds it."""

from functools import lru_cache
from pathlib import Path

from actsmith.browser.scripts import View
from actsmith.fingerprint import fingerprint
from actsmith.screens.sources import SourceItem
from actsmith.store.manifest import Output
from actsmith.store.store import Store
from actsmith.web.archive.archive import Archive
from actsmith.web.archive.exchange import Request
from actsmith.web.crawl.capture import Capture
from actsmith.web.replay.answers import Answers

_LONGEST_TITLE = 80


def store_index(store: Store, archive: Output) -> str:
    index = Output(tables={"records": archive.tables["records"]})
    return store.put(index.model_dump_json().encode(), ".json")


@lru_cache(maxsize=4)
def open_index(home: Path, index: str) -> Answers:
    store = Store(home)
    return Answers(Archive(store, Output.model_validate_json(store.path(index).read_bytes())))


def captured_page(archive: Archive, index: str, url: str) -> SourceItem:
    """A page that the crawler rendered. Its digest covers all that the page loaded, and no more."""
    capture = Capture.model_validate_json(archive.note(Capture.note_name(url)) or b"")
    keys = [Request(url).key, *(need.request.key for need in capture.needs), *capture.media]
    loaded = [(key, archive.entries[key].digest) for key in keys if key in archive.entries]
    return SourceItem(url, index, fingerprint(loaded), page_data(capture.view))


def page_data(view: View) -> dict[str, str]:
    return {"lang": view.lang, "title": view.title[:_LONGEST_TITLE]}

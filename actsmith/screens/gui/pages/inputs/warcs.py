"""Pages from outside WARC files. Each file is streamed once, and what is usable is copied."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from pydantic import TypeAdapter

from actsmith.fingerprint import code_version, fingerprint
from actsmith.screens.gui.pages.inputs.archives import page_data, store_index
from actsmith.screens.gui.pages.inputs.filters import Filter, Found
from actsmith.screens.gui.pages.inputs.stream import responses_in, skim
from actsmith.screens.sources import Gathered, Skipped, SourceItem, scan
from actsmith.screens.spec import SynthSpec
from actsmith.store.manifest import Output
from actsmith.store.store import Store
from actsmith.web.archive.exchange import Request, Response
from actsmith.web.archive.warc import Entry, WarcFile
from actsmith.web.crawl.client import PAGE_TYPES
from actsmith.web.crawl.refusal import Refusal

_GATHERED = TypeAdapter(Gathered)
_CODE = ("actsmith/screens/gui/pages/inputs", "actsmith/web/crawl/language.py")
_NEVER_DRAWN = ("video/", "audio/", "application/pdf", "application/zip")


def gather_warcs(spec: SynthSpec, store: Store) -> Iterator[Found]:
    """The files of one folder are one archive, as a page's images may lie in the next file."""
    for place in spec.warcs:
        files = scan([place], (".warc", ".gz"), lambda path: {}, what="WARC").items
        copies = [
            store.unit(
                fingerprint("warc", code_version(*_CODE), f.name, f.digest, spec.page_languages),
                partial(_copy, store, f, spec.page_languages),
            )
            for f in files
        ]
        archive = Output.merge(copies)
        index = store_index(store, archive)
        found = [
            _GATHERED.validate_json(store.path(f).read_bytes()) for f in archive.files["found"]
        ]
        # Which resources a page loads is not known until it is drawn.
        digest = fingerprint([file.digest for file in files])
        pages = (replace(page, path=index, digest=digest) for each in found for page in each.items)
        yield Found(place, Gathered(tuple(pages), tuple(s for each in found for s in each.skipped)))


def _copy(store: Store, file: SourceItem, languages: Sequence[str]) -> Output:
    with store.scratch() as folder:
        with closing(WarcFile(folder / "outside.warc.gz")) as warc:
            outcomes = list(_sort_into(warc, file, Filter(languages)))
        stored = store.adopt(warc.path)
    entries = [replace(entry, file=stored) for entry in warc.entries.values()]
    found = Gathered(
        tuple(each for each in outcomes if isinstance(each, SourceItem)),
        tuple(each for each in outcomes if isinstance(each, Skipped)),
    )
    files = {"warc": [stored], "found": [store.put(_GATHERED.dump_json(found), ".json")]}
    return store.table("records", Entry, entries) + Output(files=files)


def _sort_into(warc: WarcFile, file: SourceItem, rule: Filter) -> Iterator[SourceItem | Skipped]:
    try:
        for response in responses_in(Path(file.path)):
            if isinstance(response, Skipped):
                yield response
                continue
            request = Request(response.url)
            if request.key in warc.entries or response.media_type.startswith(_NEVER_DRAWN):
                continue
            if response.media_type in PAGE_TYPES and not response.location:
                yield (outcome := _judge(response, rule))
                if isinstance(outcome, Skipped):
                    continue
            if response.status == 200 or response.location:
                warc.add_response(request, response)
    except Refusal as refusal:
        yield Skipped(file.name, refusal.reason, refusal.detail)


def _judge(page: Response, rule: Filter) -> SourceItem | Skipped:
    if page.status != 200:
        return Skipped(page.url, f"HTTP {page.status}")
    if not page.body.strip():
        return Skipped(page.url, "an empty page")
    view = skim(page)
    return rule.refusal(page.url, view.lang) or SourceItem(page.url, "", "", page_data(view))

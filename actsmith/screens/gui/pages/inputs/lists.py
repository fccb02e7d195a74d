"""Pages from files that list their addresses. Each is captured once, and then read offline."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import TypeAdapter

from actsmith.browser.loop import run
from actsmith.fingerprint import fingerprint
from actsmith.progress import progress
from actsmith.screens.gui.pages.inputs.filters import Filter, Found
from actsmith.screens.sources import Gathered, Skipped, SourceItem
from actsmith.screens.spec import SynthSpec
from actsmith.store.files import write_atomically
from actsmith.store.store import Store
from actsmith.web.site_list import read_addresses
from actsmith.web.spec import SiteSpec
from actsmith.web.urls import is_web, origin, page_url

Outcome = SourceItem | Skipped
_OUTCOME: TypeAdapter[Outcome] = TypeAdapter(Outcome)
_HOSTS_AT_ONCE = 3


def gather_lists(spec: SynthSpec, store: Store) -> Iterator[Found]:
    lists = {place: read_addresses(Path(place).expanduser()) for place in spec.urls}
    captures, quota = _Captures(store, spec), Filter()
    listed = (page_url(url) for lines in lists.values() for url in lines.values() if is_web(url))
    # The quota comes first, so that a long list of one domain costs that domain little.
    known = {url: quota.refusal(url) or captures.stored(url) for url in dict.fromkeys(listed)}
    missing = [url for url, outcome in known.items() if outcome is None]
    known |= run(captures.make(missing)) if missing else {}
    for place, lines in lists.items():
        outcomes = [
            known.get(page_url(url))
            or Skipped(f"{Path(place).name}, line {number}", "not a web address")
            for number, url in lines.items()
        ]
        pages = tuple(each for each in outcomes if isinstance(each, SourceItem))
        yield Found(place, Gathered(pages, tuple(o for o in outcomes if isinstance(o, Skipped))))


class _Captures:
    def __init__(self, store: Store, spec: SynthSpec) -> None:
        self._store = store
        self._reach = spec.model_dump(include={"block_other_hosts", "allow_hosts"})

    def stored(self, url: str) -> Outcome | None:
        path = self._path(url)
        return _OUTCOME.validate_json(path.read_bytes()) if path.exists() else None

    async def make(self, urls: Sequence[str]) -> dict[str, Outcome]:
        from actsmith.screens.gui.pages.inputs.capture import capture_listed

        by_host = defaultdict(list)
        for url in urls:
            by_host[origin(url)].append(url)
        sites = (SiteSpec.parse(name="listed", url=host, **self._reach) for host in by_host)
        outcomes: dict[str, Outcome] = {}
        with progress("Capturing listed pages", len(urls), "pages") as bar:

            async def work() -> None:
                for site in sites:
                    listed = await capture_listed(self._store, site, by_host[site.url])
                    for url, outcome in listed.settled.items():
                        write_atomically(self._path(url), _OUTCOME.dump_json(outcome))
                    outcomes.update({**listed.settled, **listed.unanswered})
                    bar.update(len(by_host[site.url]))

            await asyncio.gather(*(work() for _ in range(_HOSTS_AT_ONCE)))
        return outcomes

    def _path(self, url: str) -> Path:
        name = fingerprint(url, self._reach)
        return self._store.path(f"listed/{name[:2]}/{name[2:]}.json")

"""The site_graphs stage: a site's pages, links and archive."""

from actsmith.browser.chromium import Chromium
from actsmith.errors import ActsmithError
from actsmith.store.manifest import Output, Published
from actsmith.store.stage import Stage
from actsmith.store.store import Store
from actsmith.web.crawl.checks import record_check
from actsmith.web.spec import SiteSpec

STAGE = Stage("site_graphs", ())
"""It names no code, as an upgrade is no reason to fetch a live site unasked. After one, the next
refresh renders the pages again if the page scripts have changed."""

_SETTINGS = {
    *("url", "max_pages", "max_depth", "include", "exclude", "sitemaps"),
    *("storage_state", "block_other_hosts", "allow_hosts"),
}


class _Unchanged(Exception):
    pass


def crawl_site(
    store: Store, spec: SiteSpec, chromium: Chromium, *, refresh: bool = False
) -> Published:
    """Capture the site, unless it was captured with these settings and `refresh` is not set.

    A refresh that finds no change returns the current version, as reused.
    """
    settings = spec.model_dump(mode="json", include=_SETTINGS)

    def make() -> Output:
        from actsmith.web.crawl.job import run_crawl

        record_check(store, spec.name, "unfinished")
        output = run_crawl(store, spec, chromium, settings, store.manifest(STAGE.asset, spec.name))
        if output is None:
            raise _Unchanged
        return output

    try:
        published = STAGE.run(store, spec.name, make, settings=settings, force=refresh)
    except _Unchanged:
        record_check(store, spec.name, "unchanged")
        return Published(store.require(STAGE.asset, spec.name), reused=True)
    except ActsmithError as error:
        record_check(store, spec.name, "failed", str(error))
        raise
    if not published.reused:
        record_check(store, spec.name, "published")
    return published

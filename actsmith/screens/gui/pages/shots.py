"""Which screenshots of a site to take. A page keeps its own as other pages come and go."""

from dataclasses import dataclass
from itertools import islice, product

from actsmith.fingerprint import fingerprint
from actsmith.records.pages import Page
from actsmith.screens.plan import Plan, make_plan
from actsmith.screens.sources import SourceItem
from actsmith.screens.spec import SynthSpec
from actsmith.store.manifest import Manifest
from actsmith.store.store import Store
from actsmith.web.spec import SiteSpec

# More would show the same controls over and over.
_VIEWS_PER_PAGE = 10


@dataclass(frozen=True)
class Shot:
    scene_id: str
    page: SourceItem
    view: int

    def unit(self, plan: Plan) -> str:
        return fingerprint("page scene", plan.recipe, self.scene_id, self.page.digest)


def site_plan(store: Store, site: SiteSpec) -> Plan:
    return make_plan(store, SynthSpec(name="gui", seed=site.seed % 2**63, vision=site.vision))


def plan_shots(store: Store, site: SiteSpec, graph: Manifest) -> list[Shot]:
    """Every page is taken once before any is taken twice."""
    from actsmith.screens.gui.pages.inputs.archives import captured_page, store_index
    from actsmith.web.archive.archive import Archive

    names = {p.url: fingerprint(site.seed, p.url)[:12] for p in store.rows(graph, "pages", Page)}
    urls = sorted(names, key=names.__getitem__)[: site.page_scenes]
    archive, index = Archive(store, graph), store_index(store, graph)
    pages = [captured_page(archive, index, url) for url in urls]
    return [
        Shot(f"page-{site.name}-{names[page.name]}-{view}", page, view)
        for view, page in islice(product(range(_VIEWS_PER_PAGE), pages), site.page_scenes)
    ]

"""Adding and removing sites, and choosing which of a site's assets a run covers."""

from collections.abc import Sequence

from actsmith.errors import ActsmithError
from actsmith.store.store import Store
from actsmith.web.spec import SiteSpec
from assets.partitions import add_stored_partitions, unregister
from dagster_project.instance import open_instance

_TASKS = ["page_embeddings", "seed_pairs", "generated_tasks", "verified_tasks", "web_traces"]
_SHARDED = {"web_traces", "page_samples"}
SITE_ASSETS = ["site_graphs", *_TASKS, "page_samples", "web_shards"]


def add_sites(store: Store, specs: Sequence[SiteSpec]) -> None:
    """Store all of them or none. A known site keeps the settings that were not given."""
    merged = [_merged(store, spec) for spec in specs]
    with open_instance(store) as instance:
        for spec in merged:
            store.save_spec(spec)
        add_stored_partitions(instance, store)


def _merged(store: Store, spec: SiteSpec) -> SiteSpec:
    known = store.find_spec(SiteSpec, spec.name)
    if known is None:
        return spec
    if known.url != spec.url and store.manifest("site_graphs", spec.name):
        raise ActsmithError(
            f"Site '{spec.name}' was captured from {known.url}. Choose another name, or first "
            f"run: actsmith site remove {spec.name}"
        )
    return known.changed(**spec.model_dump(exclude_unset=True))


def remove_site(store: Store, spec: SiteSpec) -> None:
    with open_instance(store) as instance:
        for asset in SITE_ASSETS:
            store.retire(asset, spec.name)
        unregister(instance, store, spec)


def wanted_assets(store: Store, site: str, upto: str = "site_graphs") -> list[str]:
    """The assets that lead to `upto`, and those that the site has already, so none falls behind."""
    wanted = {"site_graphs", upto} | {a for a in SITE_ASSETS if store.manifest(a, site)}
    if wanted & {"verified_tasks", "web_traces"}:
        wanted.update(_TASKS)
    else:
        # A site that never gave a task would otherwise fail each refresh for lack of facts.
        wanted.difference_update(_TASKS)
    if wanted & _SHARDED:
        wanted.add("web_shards")
    return [asset for asset in SITE_ASSETS if asset in wanted]

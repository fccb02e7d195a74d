"""Adding and removing sites."""

from collections.abc import Sequence

from actsmith.errors import ActsmithError
from actsmith.store.store import Store
from actsmith.web.spec import SiteSpec
from assets.partitions import add_stored_partitions, unregister
from dagster_project.instance import open_instance
from dagster_project.selection import SITE_ASSETS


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

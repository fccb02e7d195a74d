"""The commands' way into the store and into Dagster."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from dagster_project.cli.output import print_results

if TYPE_CHECKING:
    from actsmith.store.specs import Spec
    from actsmith.store.store import Store


def open_store() -> "Store":
    from actsmith.store.store import Store

    return Store()


def run(
    store: "Store",
    job: str,
    spec: "Spec",
    assets: Sequence[str] | None = None,
    **resources: Mapping[str, Any],
) -> None:
    from dagster_project.launch import launch

    print_results(launch(store, job, spec, assets, resources))

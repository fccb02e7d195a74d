"""Runs of the project's jobs in this process, recorded on the instance that the UI shows."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import dagster as dg

from actsmith.store.manifest import Published
from actsmith.store.specs import Spec
from actsmith.store.store import Store
from assets.partitions import register, unregister
from dagster_project.definitions import defs
from dagster_project.instance import open_instance

# The events are in the UI. A failure is raised to the caller, who words it.
_QUIET = {"console": {"config": {"log_level": "CRITICAL"}}}


def launch(
    store: Store,
    job: str,
    spec: Spec,
    assets: Sequence[str] | None = None,
    resources: Mapping[str, Mapping[str, Any]] | None = None,
) -> list[Published]:
    """Store `spec`, and run the job, or some of its assets, on the spec's partition."""
    definition = defs.resolve_job_def(job)
    settings = {"store": {"home": str(store.home)}, **(resources or {})}
    config = {
        **(definition.run_config or {}),
        "loggers": _QUIET,
        "resources": {name: {"config": dict(values)} for name, values in settings.items()},
    }
    with open_instance(store) as instance, _on_trial(instance, store, spec):
        result = definition.execute_in_process(
            run_config=config,
            instance=instance,
            partition_key=spec.name,
            asset_selection=[dg.AssetKey(name) for name in assets] if assets else None,
        )
    events = result.get_asset_materialization_events()
    return [_published(store, event.step_materialization_data.materialization) for event in events]


@contextmanager
def _on_trial(instance: dg.DagsterInstance, store: Store, spec: Spec) -> Iterator[None]:
    """Settings that fail are not kept, so they cannot spoil the next scheduled run."""
    before = store.find_spec(type(spec), spec.name)
    register(instance, store, spec)
    try:
        yield
    except dg.DagsterExecutionInterruptedError:
        raise KeyboardInterrupt from None
    except Exception:
        if before is None:
            unregister(instance, store, spec)
        else:
            store.save_spec(before)
        raise


def _published(store: Store, event: dg.AssetMaterialization) -> Published:
    manifest = store.require(event.asset_key.path[-1], event.partition or "")
    return Published(manifest, reused=bool(event.metadata["reused"].value))

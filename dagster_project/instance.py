"""The one Dagster instance of a store, which the command line and the UI share."""

from importlib.resources import files
from pathlib import Path

import dagster as dg

from actsmith.store.files import write_atomically
from actsmith.store.store import Store

# Capturing a step's output would take the terminal away from its progress bars.
_NO_CAPTURE = {
    "compute_logs": {
        "module": "dagster._core.storage.noop_compute_log_manager",
        "class": "NoOpComputeLogManager",
    }
}


def dagster_home(store: Store) -> Path:
    home = store.folder("dagster")
    if not (home / "dagster.yaml").exists():
        defaults = files("dagster_project").joinpath("dagster.yaml").read_bytes()
        write_atomically(home / "dagster.yaml", defaults)
    return home


def open_instance(store: Store) -> dg.DagsterInstance:
    # The first opening creates SQLite tables, which two processes must not do at once.
    with store.lock("dagster"):
        return dg.DagsterInstance.local_temp(str(dagster_home(store)), overrides=_NO_CAPTURE)

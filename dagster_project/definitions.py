"""The code location that `workspace.yaml` names."""

import os

import dagster as dg

from assets import crawl, models, pages, retrieval, screens, shards, tasks
from dagster_project import jobs
from dagster_project.schedules import refresh_due_sites
from resources.browser import BrowserResource
from resources.embedder import EmbedderResource
from resources.store import StoreResource
from resources.workers import WorkersResource

# Read when torch loads. Its threads otherwise spin while they wait, and on cores that another run
# shares, a training step then takes some 30 times as long.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")

defs = dg.Definitions(
    assets=dg.load_assets_from_modules([crawl, pages, retrieval, tasks, screens, shards, models]),
    jobs=[
        jobs.build_site,
        jobs.refresh_site,
        jobs.synthesise,
        jobs.train,
        jobs.evaluate,
        *jobs.REGISTRATIONS,
    ],
    schedules=[refresh_due_sites],
    resources={
        "store": StoreResource(),
        "browser": BrowserResource(),
        "embedder": EmbedderResource(),
        "workers": WorkersResource(),
    },
    # A run's steps form a chain, and a process for each would import the models again.
    executor=dg.in_process_executor,
)

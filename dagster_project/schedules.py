"""The schedule that keeps sites fresh."""

from collections.abc import Iterator

import dagster as dg

from actsmith.store.store import Store
from actsmith.web.crawl.checks import is_due
from actsmith.web.spec import SiteSpec
from assets.partitions import sites
from dagster_project.jobs import REFRESH, refresh_site
from dagster_project.selection import wanted_assets

_WAITING = [
    dg.DagsterRunStatus.QUEUED,
    dg.DagsterRunStatus.NOT_STARTED,
    dg.DagsterRunStatus.STARTING,
]


@dg.schedule(
    job=refresh_site,
    cron_schedule="* * * * *",
    execution_timezone="UTC",
    default_status=dg.DefaultScheduleStatus.RUNNING,
)
def refresh_due_sites(
    context: dg.ScheduleEvaluationContext, store: dg.ResourceParam[Store]
) -> Iterator[dg.RunRequest | dg.SkipReason]:
    """Refresh each site whose own refresh_hours have passed since it was last checked."""
    waiting = context.instance.get_runs(
        dg.RunsFilter(job_name=refresh_site.name, statuses=_WAITING)
    )
    free = set(sites.get_partition_keys(dynamic_partitions_store=context.instance))
    free -= {run.tags.get("dagster/partition") for run in waiting}
    due = [
        spec.name
        for spec in store.specs(SiteSpec)
        if spec.name in free and is_due(store, spec) and not _at_work(store, spec.name)
    ]
    if not due:
        yield dg.SkipReason("No site is due.")
    for name in due:
        yield dg.RunRequest(
            run_key=name,
            partition_key=name,
            run_config=REFRESH,
            asset_selection=[dg.AssetKey(asset) for asset in wanted_assets(store, name)],
        )


def _at_work(store: Store, site: str) -> bool:
    """Locks tell, and run records do not: a run that was killed stays marked as started."""
    return any(store.is_locked(asset, site) for asset in wanted_assets(store, site))

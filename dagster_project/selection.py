"""Which of a site's assets a run covers."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from actsmith.store.store import Store

_TASKS = ["page_embeddings", "seed_pairs", "generated_tasks", "verified_tasks", "web_traces"]
_SHARDED = {"web_traces", "page_samples"}
SITE_ASSETS = ["site_graphs", *_TASKS, "page_samples", "web_shards"]


def wanted_assets(store: "Store", site: str, upto: str = "site_graphs") -> list[str]:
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

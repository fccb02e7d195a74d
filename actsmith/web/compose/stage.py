"""The `generated_tasks` stage."""

from actsmith.errors import ActsmithError
from actsmith.records.base import Reject
from actsmith.records.tasks import Task
from actsmith.store.manifest import Manifest, Output, Published
from actsmith.store.stage import Stage
from actsmith.store.store import Store
from actsmith.web.retrieve.chart import bar_chart
from actsmith.web.retrieve.records import Pair
from actsmith.web.retrieve.turns import in_turns
from actsmith.web.spec import SiteSpec

STAGE = Stage(
    "generated_tasks",
    ("actsmith/web/compose", "actsmith/web/content.py", "actsmith/records/tasks.py"),
)


def generate_tasks(store: Store, spec: SiteSpec) -> Published:
    """Compose every candidate that the seed pairs allow, in the order in which to verify them."""
    pairs = store.require("seed_pairs", spec.name)
    graph = store.input_of(store.input_of(pairs, "page_embeddings"), "site_graphs")
    return STAGE.run(
        store,
        spec.name,
        lambda: _generate(store, graph, pairs, spec.seed),
        settings={"seed": spec.seed},
        inputs=[graph, pairs],
    )


def _generate(store: Store, graph: Manifest, pairs: Manifest, seed: int) -> Output:
    from actsmith.web.compose.bridge import bridges
    from actsmith.web.compose.site import Site

    site = Site.load(store, graph)
    tasks: dict[str, Task] = {}
    rejects = [
        Reject(item=url, reason="no phrasings for its language", detail=lang)
        for url, lang in site.unread.items()
    ]
    for made in bridges(site, store.rows(pairs, "pairs", Pair), seed):
        if isinstance(made, Task):
            tasks.setdefault(made.id, made)
        else:
            rejects.append(made)
    counts: dict[str, int | float] = {
        "facts": sum(len(thing.facts) for _, thing in site.things()),
        "described links": sum(map(len, site.references.values())),
    }
    # A site that once had tasks goes on, so that they can be marked stale.
    if not tasks and store.manifest("verified_tasks", site.name) is None:
        raise ActsmithError(
            f"Site '{site.name}' has too few facts to compose a task: its {graph.rows('pages')} "
            f"pages ({len(site.unread)} in languages without phrasings) have {counts['facts']} "
            f"labelled values and {counts['described links']} described links, and no such link "
            "leads to a value worth asking for. Raise max_pages, or start at a part of the site "
            "whose pages have tables of properties."
        )
    candidates = in_turns(tasks.values(), lambda task: task.lookups[0].clue)
    picture = bar_chart(store, "Candidates by language", [task.lang for task in candidates])
    summary = Output(counts=counts, picture=picture)
    return store.table("candidates", Task, candidates) + store.rejects(rejects) + summary

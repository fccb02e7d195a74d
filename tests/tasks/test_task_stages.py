"""The four stages, on real crawls, with the real embedder and browser."""

import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from lxml import html

from actsmith.browser.chromium import Chromium
from actsmith.demo.site import build_site
from actsmith.errors import ActsmithError
from actsmith.records.base import Reject
from actsmith.records.pages import Link, Page
from actsmith.records.tasks import Change, Task
from actsmith.store.catalog import query
from actsmith.store.store import Store
from actsmith.web.compose import stage as compose
from actsmith.web.compose.site import Site
from actsmith.web.content import address
from actsmith.web.crawl.stage import STAGE as CRAWL
from actsmith.web.crawl.stage import crawl_site
from actsmith.web.loopback import serve_folder
from actsmith.web.replay import goals
from actsmith.web.retrieve.embedder import Embedder
from actsmith.web.retrieve.embeddings import embed_pages
from actsmith.web.retrieve.pairs import pair_seeds
from actsmith.web.retrieve.records import Pair
from actsmith.web.spec import SiteSpec
from actsmith.web.verify import reasons
from actsmith.web.verify.gates import Gates
from actsmith.web.verify.stage import verify_tasks
from tests.tasks.workshop import HOST, TOOLS, Shop, entry, link, links_of, page_of


def make_tasks(store, spec, refresh=False):
    crawl_site(store, spec, Chromium(), refresh=refresh)
    embed_pages(store, spec, Embedder())
    pair_seeds(store, spec)
    compose.generate_tasks(store, spec)
    return verify_tasks(store, spec, Chromium())


def tasks_of(store, published):
    return {task.id: task for task in store.rows(published.manifest, "tasks", Task)}


def changes_of(store, published):
    return {(c.id, c.change) for c in store.rows(published.manifest, "changes", Change)}


def about(tasks, page):
    return [t for t in tasks.values() if any(e.url.endswith(f"/{page}.html") for e in t.evidence)]


@pytest.fixture(scope="module")
def first_version(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    Shop(folder / "site").write()
    with serve_folder(folder / "site") as url:
        spec = SiteSpec(name="shop", url=f"{url}index.html", task_count=10)
        yield folder, spec, make_tasks(Store(folder / "store"), spec)


@pytest.fixture
def started(first_version, store):
    """A store that holds the first version, and the site as it was then."""
    folder, spec, published = first_version
    shutil.copytree(folder / "store", store.home)
    shop = Shop(folder / "site")
    shop.write()
    return shop, spec, published


def test_tasks_are_replayed_published_and_not_made_twice(store, started):
    _, spec, published = started
    rows = query(store, "FROM tasks")
    assert len(rows) == published.manifest.counts["verified"] == 10
    for row in rows:
        name = row["evidence"][0]["quote"].split()[0]
        assert TOOLS[name][0] in row["question"] and row["answer"] in TOOLS[name][1:]
        assert row["path"] == [spec.url, *(evidence["url"] for evidence in row["evidence"])]
    assert store.path(published.manifest.picture).stat().st_size < 150_000
    assert embed_pages(store, spec, Embedder()).reused and make_tasks(store, spec).reused


def test_a_refresh_changes_exactly_the_affected_tasks(store, started):
    shop, spec, first = started
    before = tasks_of(store, first)
    repriced = next(t for t in about(before, "bench") if t.lookups[0].label == "Price")
    page = address(repriced.evidence[1].url)[1:-5]
    gone = "alder" if page != "alder" else "birch"
    shop.edit(page, repriced.answer, "$19")
    del shop.pages[gone]
    shop.edit("index", link("Joinery"), "")
    shop.pages["more"] += f"<p>{link('Joinery')}</p>"
    shop.write()

    second = make_tasks(store, spec, refresh=True)

    after = tasks_of(store, second)
    lost, rerouted = about(before, gone), about(before, "joinery")
    added = after.keys() - before.keys()
    assert lost and rerouted and len(added) == len(lost)
    expected = {
        (repriced.id, "new answer"),
        (repriced.id, "new evidence"),
        *((task.id, "stale") for task in lost),
        *((task.id, "new path") for task in rerouted),
        *((name, "added") for name in added),
    }
    assert changes_of(store, second) == expected
    untouched = before.keys() - {name for name, _ in expected}
    assert untouched and all(after[name] == before[name] for name in untouched)
    assert (after[repriced.id].answer, after[repriced.id].question) == ("$19", repriced.question)
    assert {after[task.id].stale_reason for task in lost} == {reasons.PAGE_GONE}
    assert all(address(after[task.id].path[1]) == "/more.html" for task in rerouted)
    assert second.manifest.counts["verified"] == 10
    assert store.require("page_embeddings", "shop").counts["embedded"] == 1
    old = store.require("verified_tasks", "shop", first.manifest.version)
    assert list(store.rows(old, "tasks", Task)) == list(before.values())

    Shop(shop.folder).write()
    third = tasks_of(store, make_tasks(store, spec.model_copy(update={"task_count": 16}), True))
    assert all(third[task.id] == task for task in lost)


def test_a_higher_count_keeps_the_earlier_tasks_and_a_lower_one_the_first(store, started, caplog):
    _, spec, first = started
    before = list(tasks_of(store, first).values())
    more = verify_tasks(store, spec.model_copy(update={"task_count": 50}), Chromium())
    assert list(tasks_of(store, more).values())[:10] == before
    assert "only 16 of the 50" in caplog.text
    fewer = verify_tasks(store, spec.model_copy(update={"task_count": 3}), Chromium())
    assert list(tasks_of(store, fewer).values()) == before[:3]
    assert fewer.manifest.counts["dropped"] == 13


def test_a_move_to_another_port_keeps_ids_splits_and_embeddings(store, started):
    shop, spec, first = started
    with serve_folder(shop.folder) as url:
        moved = make_tasks(store, spec.model_copy(update={"url": f"{url}index.html"}))
    before, after = tasks_of(store, first), tasks_of(store, moved)
    assert [(t.id, t.split, t.question) for t in after.values()] == [
        (t.id, t.split, t.question) for t in before.values()
    ]
    assert all(step.startswith(url) for task in after.values() for step in task.path)
    assert store.require("page_embeddings", "shop").counts["embedded"] == 0


def test_negative_controls_are_rejected_and_kept_with_their_reasons(store, started):
    shop, spec, _ = started
    candidates = store.require("generated_tasks", "shop")
    by_answer = {task.answer: task for task in store.rows(candidates, "candidates", Task)}
    price = {name: by_answer[facts[1]] for name, facts in TOOLS.items()}
    shop.pages["cedar"] += f"<p>This is {TOOLS['Cedar'][0]}.</p>"
    shop.pages["more"] += f"<dl>{entry('Alder', TOOLS['Elm'][0])}</dl>"
    shop.edit("joinery", '"/fir.html"', '"/fir.html" onclick="return false"')
    shop.pages["joinery"] += "<p>Some links are out of order.</p>"
    shop.write()
    crawl_site(store, spec, Chromium(), refresh=True)
    invented = [price["Birch"].evidence[0], replace(price["Birch"].evidence[1], quote="Now $52")]
    joined = price["Damson"].question[:-1] + " and what is its weight?"
    controls = {
        reasons.WRONG_ANSWER: replace(price["Alder"], answer="$14"),
        reasons.INVENTED_QUOTE: replace(price["Birch"], evidence=invented),
        reasons.ONE_PAGE: price["Cedar"],
        reasons.CONJUNCTION: replace(price["Damson"], question=joined),
        reasons.AMBIGUOUS: price["Elm"],
        goals.BROKEN_PATH: price["Fir"],
    }
    rows = [*controls.values(), price["Gorse"]]
    compose.STAGE.run(store, "shop", lambda: store.table("candidates", Task, rows))
    store.retire("verified_tasks", "shop")

    published = verify_tasks(store, spec, Chromium())

    rejects = store.rows(published.manifest, "rejects", Reject)
    assert {r.reason: r.item for r in rejects} == {why: t.id for why, t in controls.items()}
    assert list(tasks_of(store, published)) == [price["Gorse"].id]


def test_a_site_with_too_few_facts_says_so(store, tmp_path):
    Shop(tmp_path / "site", {"index": "<h1>Soon</h1><p>We open in spring.</p>"}).write()
    with (
        serve_folder(tmp_path / "site") as url,
        pytest.raises(ActsmithError, match="too few facts"),
    ):
        make_tasks(store, SiteSpec(name="bare", url=url))
    assert store.manifest("generated_tasks", "bare") is None


def test_a_model_that_cannot_be_loaded_is_one_line(store, started, tmp_path):
    _, spec, _ = started
    before = store.require("page_embeddings", "shop")
    with pytest.raises(ActsmithError, match=r"^The embedding model .* could not be loaded.*\.$"):
        embed_pages(store, spec, Embedder(str(tmp_path / "no-such-model")))
    assert store.require("page_embeddings", "shop") == before


def test_the_end_of_a_long_page_counts():
    from actsmith.web.retrieve.encoder import encode

    opening = "Terms of delivery apply to every order that is placed with us. " * 100
    topic = "Sourdough bread rises slowly when yeast, flour and water ferment overnight."
    with_ending, without, alone = encode(Embedder(), [opening + topic, opening, topic])
    assert np.dot(with_ending, alone) > np.dot(without, alone) + 0.05


def test_the_demo_site_is_paired_and_composed_in_five_languages(store, tmp_path):
    """The pages are read from their files, which spares the suite a second crawl of this site."""
    folder = build_site(tmp_path / "demo")
    pages = []
    for file in sorted(folder.rglob("*.html")):
        root = html.fromstring(file.read_bytes())
        name = file.relative_to(folder).with_suffix("").as_posix()
        pages.append(
            page_of(name, html.tostring(root.body, encoding="unicode"), root.get("lang")[:2])
        )
    pages.append(replace(pages[1], url=f"{pages[1].url}?print=1"))
    links = list({(link.source, link.href): link for link in links_of(pages)}.values())
    graph = store.table("pages", Page, pages) + store.table("links", Link, links)
    CRAWL.run(store, "demo", lambda: graph)
    spec = SiteSpec(name="demo", url=HOST)

    embed_pages(store, spec, Embedder())
    paired = pair_seeds(store, spec).manifest
    generated = compose.generate_tasks(store, spec).manifest

    pairs, langs = list(store.rows(paired, "pairs", Pair)), {p.url: p.lang for p in pages}
    assert all(langs[pair.seed] == langs[pair.neighbour] for pair in pairs)
    assert len({pair.section for pair in pairs[:10]}) == 10
    assert {pair.linked for pair in pairs} == {True, False}
    assert paired.rejects["copy of another page"] == 1
    tasks = list(store.rows(generated, "candidates", Task))[:30]
    assert {task.lang for task in tasks} == {"de", "en", "it", "ja", "zh"}
    gates = Gates(Site("demo", pages, links))
    assert all(gates.check(task).answer.text == task.answer for task in tasks)


def test_the_stages_import_no_heavy_library():
    stages = ["retrieve.embeddings", "retrieve.pairs", "compose.stage", "verify.stage"]
    imports = ", ".join(f"actsmith.web.{stage}" for stage in stages)
    script = f"import sys, {imports}; print({{'torch', 'faiss', 'playwright'}} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"

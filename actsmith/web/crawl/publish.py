"""A finished crawl as tables and files, written a batch at a time."""

import base64
from collections.abc import Callable, Iterator
from dataclasses import replace

from actsmith.records.pages import Alias, Link, Page
from actsmith.store.manifest import Output
from actsmith.store.store import Store
from actsmith.web.archive.warc import Entry
from actsmith.web.crawl.capture import Capture
from actsmith.web.crawl.graph import Graph, Node
from actsmith.web.crawl.recorder import Recorder
from actsmith.web.urls import page_url

_BATCH_CHARACTERS = 16_000_000
_BATCH_PAGES = 1_000


def graph_tables(
    store: Store, site: str, graph: Graph, capture_of: Callable[[str], Capture]
) -> Output:
    outputs = []
    pages: list[Page] = []
    links: list[Link] = []
    size = 0
    for count, node in enumerate(graph.nodes.values(), 1):
        capture = capture_of(node.url)
        pages.append(_page(site, node, capture))
        links += _links(site, graph, capture)
        size += len(capture.view.html) + len(capture.view.tree) + 200 * len(capture.view.links)
        if capture.picture and count == 1:
            outputs.append(Output(picture=store.put(base64.b64decode(capture.picture), ".jpg")))
        if size > _BATCH_CHARACTERS or len(pages) == _BATCH_PAGES or count == len(graph.nodes):
            outputs += [store.table("pages", Page, pages), store.table("links", Link, links)]
            pages, links, size = [], [], 0
    aliases = [Alias(url=url, page=page) for url, page in graph.aliases.items()]
    outputs += [store.table("aliases", Alias, aliases), store.rejects([*graph.rejects.values()])]
    return Output.merge(outputs)


def archive_files(store: Store, recorder: Recorder) -> Output:
    """The new WARC file, the earlier ones that still hold part of the site, and their index."""
    recorder.warc.close()
    working = str(recorder.warc.path)
    stored = store.adopt(recorder.warc.path)
    entries = [
        replace(entry, file=stored) if entry.file == working else entry
        for entry in recorder.entries.values()
    ]
    files = sorted({entry.file for entry in entries} - {stored})
    return store.table("records", Entry, entries) + Output(files={"warc": [*files, stored]})


def _page(site: str, node: Node, capture: Capture) -> Page:
    return Page(
        site=site,
        url=node.url,
        depth=node.depth,
        parent=node.parent,
        content_hash=node.content_hash,
        **capture.view.model_dump(exclude={"links"}),
    )


def _links(site: str, graph: Graph, capture: Capture) -> Iterator[Link]:
    for href, text, _ in capture.view.links:
        target = graph.node_at(page_url(href))
        if target and target.url != capture.url:
            yield Link(site=site, source=capture.url, target=target.url, href=href, text=text)

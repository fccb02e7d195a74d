"""A crawl's pages and depths, against a breadth-first search over a static site's files.

python benchmarks/crawl_depths.py /usr/share/doc/postgresql-doc-15/html/index.html
"""

import tempfile
from pathlib import Path
from urllib.parse import unquote, urlsplit

import lxml.html
import networkx as nx
import typer
from crawl_sites import timed_crawl

from actsmith.records.pages import Page
from actsmith.store.store import Store
from actsmith.web.loopback import serve_folder


def file_graph(folder: Path) -> nx.DiGraph:
    """Made without a browser, and without any of the crawler's code."""
    files = set(folder.rglob("*.html"))
    graph = nx.DiGraph()
    for file in files:
        for link in map(urlsplit, lxml.html.parse(file).xpath("//a/@href")):
            target = (file.parent / unquote(link.path)).resolve()
            if not (link.scheme or link.netloc) and target in files:
                graph.add_edge(*(path.relative_to(folder).as_posix() for path in (file, target)))
    return graph


def main(start: Path) -> None:
    folder = start.resolve().parent
    graph = file_graph(folder)
    expected = nx.shortest_path_length(graph, start.name)
    with tempfile.TemporaryDirectory() as home, serve_folder(folder) as url:
        store = Store(home)
        crawl = timed_crawl(store, url + start.name, 2 * len(graph))
        pages = store.rows(crawl.published.manifest, "pages", Page)
        found = {
            p.url.removeprefix(url): (p.depth, (p.parent or "").removeprefix(url)) for p in pages
        }
    wrong = expected.keys() ^ found.keys()
    for name in found.keys() - wrong:
        depth, parent = found[name]
        linked = graph.has_edge(parent, name) and expected[parent] + 1 == depth
        if depth != expected[name] or not (linked or depth == 0):
            wrong.add(name)
    print(f"{len(expected)} pages in the files, {len(found)} crawled, {len(wrong)} differ")
    print(*sorted(wrong)[:20], sep="\n", end="")
    raise typer.Exit(bool(wrong))


if __name__ == "__main__":
    typer.run(main)

"""A small tool shop whose pages the tests edit, and a way to read pages without a browser."""

from dataclasses import dataclass, field
from pathlib import Path

from lxml import html

from actsmith.records.pages import Link, Page
from actsmith.web.compose.site import Site

HOST = "http://shop.test/"
TOOLS = {
    "Alder": ("a plane for smoothing knotty boards", "$41", "910 g"),
    "Birch": ("a saw whose teeth cut on the pull stroke", "$52", "320 g"),
    "Cedar": ("a mallet with a head of rolled hide", "$63", "730 g"),
    "Damson": ("a brace that drills in tight corners", "$74", "640 g"),
    "Elm": ("a chisel ground for paring dovetails", "$85", "150 g"),
    "Fir": ("a clamp deep enough to reach across doors", "$96", "2260 g"),
    "Gorse": ("a rasp stitched by hand for shaping chair legs", "$37", "270 g"),
    "Hazel": ("a gauge that scribes two parallel lines", "$28", "180 g"),
}


def link(name, text=None):
    return f'<a href="/{name.lower()}.html">{text or name}</a>'


def entry(name, description=None):
    return f"<dt>{link(name)}</dt><dd>{description or TOOLS[name][0]}</dd>"


def tool_page(name):
    _, price, weight = TOOLS[name]
    return (
        f"<h1>{name}</h1><p>Sharpened and oiled before it is sent.</p><h2>Details</h2><table>"
        f"<tr><th>Price</th><td>{price}</td></tr><tr><th>Weight</th><td>{weight}</td></tr></table>"
    )


def shop_pages():
    names = list(TOOLS)
    return {
        "index": f"<h1>Workshop</h1><p>{link('Bench')}</p><p>{link('Joinery')} {link('More')}</p>",
        "more": "<h1>More from us</h1><p>We also run evening classes.</p>",
        "bench": f"<h1>At the bench</h1><dl>{''.join(map(entry, names[:5]))}</dl>",
        "joinery": f"<h1>Fine joinery</h1><dl>{''.join(map(entry, names[5:]))}</dl>",
        **{name.lower(): tool_page(name) for name in names},
    }


@dataclass
class Shop:
    folder: Path
    pages: dict[str, str] = field(default_factory=shop_pages)

    def edit(self, page, old, new):
        assert old in self.pages[page]
        self.pages[page] = self.pages[page].replace(old, new)

    def write(self):
        self.folder.mkdir(exist_ok=True)
        for file in self.folder.iterdir():
            if file.stem not in self.pages:
                file.unlink()
        for name, body in self.pages.items():
            file = self.folder / f"{name}.html"
            text = (
                f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{name}</title>'
                f"<nav>{link('index', 'Home')}</nav><main>{body}</main>"
            )
            if not file.exists() or file.read_text() != text:
                file.write_text(text)


def page_of(name, body, lang="en", host=HOST):
    root = html.fromstring(f"<div>{body}</div>")
    url = f"{host}{name}.html"
    root.make_links_absolute(url)
    return Page(
        site="shop",
        url=url,
        depth=1,
        parent=None,
        lang=lang,
        title=name,
        tree="",
        html=html.tostring(root, encoding="unicode"),
        text=" ".join(root.itertext()),
        content_hash="",
    )


def links_of(pages):
    return [
        Link(
            site="shop",
            source=page.url,
            target=href.partition("#")[0],
            href=href,
            text=a.text_content(),
        )
        for page in pages
        for a in html.fromstring(page.html).xpath("//a[@href]")
        for href in [a.get("href")]
    ]


def site_of(bodies, lang="en", host=HOST):
    pages = [page_of(name, body, lang, host) for name, body in bodies.items()]
    return Site("shop", pages, links_of(pages))

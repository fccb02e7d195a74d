"""The demo site: a small shop in five languages, written out as static files."""

import json
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from actsmith.demo.catalogue import Entry, Section, sections


def build_site(folder: Path | str) -> Path:
    """Write the site, the same bytes each time. Serve the folder as the root of a host."""
    root = Path(folder)
    for name, text in _files():
        file, data = root / name, text.encode()
        # An untouched file keeps its date, so a refresh sees that nothing changed.
        if not file.exists() or file.read_bytes() != data:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
    return root


def _files() -> Iterator[tuple[str, str]]:
    for file in sorted((Path(__file__).parent / "static").iterdir()):
        yield file.name, file.read_text(encoding="utf-8")
    templates = Environment(
        loader=PackageLoader("actsmith.demo"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    shop = sections()
    for section in shop:
        yield from _section_files(templates, shop, section)


def _section_files(
    templates: Environment, shop: list[Section], section: Section
) -> Iterator[tuple[str, str]]:
    def render(template: str, **values: object) -> str:
        return templates.get_template(template).render(
            shop=shop,
            section=section,
            words=section.words,
            address=partial(_address, section),
            prose=partial(_prose, section),
            zip=partial(zip, strict=True),
            **values,
        )

    yield f"{section.folder}index.html", render("home.html")
    if "account" in section.words:
        yield f"{section.folder}account/index.html", render("account.html")
    for entry in section.entries.values():
        yield _address(section, entry)[1:], render(f"{_kind(entry)}.html", entry=entry)
    for number, product in enumerate(section.products):
        delivery = list(zip(section.labels["delivery"], product.delivery, strict=True))
        yield f"stock/{product.slug}.json", json.dumps(delivery, ensure_ascii=False)
        yield f"pictures/{product.slug}.svg", render("picture.svg", entry=product, number=number)


def _kind(entry: Entry) -> str:
    return type(entry).__name__.lower()


def _address(section: Section, entry: Entry) -> str:
    return f"/{section.folder}{_kind(entry)}/{entry.slug}.html"


def _prose(section: Section, text: str) -> Markup:
    """Text in which each [[slug]] has become a link."""

    def link(match: re.Match[str]) -> str:
        entry = section.entries[match[1]]
        return Markup('<a href="{}">{}</a>').format(_address(section, entry), entry.name)

    return Markup(re.sub(r"\[\[(.+?)\]\]", link, escape(text)))

"""The graph of a captured site."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from actsmith.records.base import Record


@dataclass(frozen=True, kw_only=True)
class Page(Record):
    """One page as the browser rendered it."""

    site: str
    url: str
    depth: int | None
    """Clicks from the start page. None if no link leads here, and only a sitemap does."""
    parent: str | None
    """The page before this one on a shortest path from the start page."""
    lang: str
    title: str
    tree: str
    """The accessibility tree, as text."""
    html: str
    """What a visitor can see, as plain semantic HTML: no hidden text, script or style; shadow
    roots and frames inlined; absolute links; `id` and `role` attributes and landmarks kept."""
    text: str
    """The visible text, a block a line."""
    content_hash: str
    """Changes when, and only when, the visible content or the links do."""

    key: ClassVar = ("site", "url")


@dataclass(frozen=True, kw_only=True)
class Link(Record):
    """A visible link from one captured page to another."""

    site: str
    source: str
    target: str
    href: str
    """The absolute address as the page gives it, before fragments and redirects are resolved."""
    text: str
    """The link's accessible name."""

    key: ClassVar = ("site", "source", "href")


@dataclass(frozen=True, kw_only=True)
class Alias(Record):
    """An address that redirects to a captured page, or shows just the same."""

    url: str
    page: str

    key: ClassVar = ("url",)


@dataclass(frozen=True, kw_only=True)
class Change(Record):
    """How a page differs from the version of the site before."""

    url: str
    change: Literal["added", "changed", "removed"]

    key: ClassVar = ("url",)

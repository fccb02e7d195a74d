"""What the demo shop sells: one section a language, read from `data/`."""

from pathlib import Path

import yaml
from pydantic import BaseModel

LANGUAGES = ("en", "de", "it", "ja", "zh")


class Entry(BaseModel, extra="forbid"):
    """Something that has a page of its own."""

    slug: str
    name: str


class Category(Entry):
    art: str
    blurb: str
    labels: list[str]


class Maker(Entry):
    description: str
    """Shown on its products' pages, and never on its own."""
    story: str
    facts: list[str]


class Product(Entry):
    category: str
    maker: str
    description: str
    """Shown on its maker's page, and never on its own."""
    facts: list[str]
    delivery: list[str]
    """Facts that the page fetches after it has loaded."""


class Guide(Entry):
    paragraphs: list[str]


class Section(BaseModel, extra="forbid"):
    lang: str
    language: str
    folder: str
    words: dict[str, str]
    labels: dict[str, list[str]]
    categories: list[Category]
    makers: list[Maker]
    products: list[Product]
    guides: list[Guide]

    @property
    def entries(self) -> dict[str, Entry]:
        everything = [*self.categories, *self.makers, *self.products, *self.guides]
        return {entry.slug: entry for entry in everything}


def sections() -> list[Section]:
    files = [Path(__file__).parent / "data" / f"{lang}.yaml" for lang in LANGUAGES]
    return [Section.model_validate(yaml.safe_load(file.read_bytes())) for file in files]

"""Everything that tasks are composed from and checked against: one version of a site, read."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from urllib.parse import unquote, urlsplit

from babel import localedata

from actsmith.progress import progress
from actsmith.records.pages import Link, Page
from actsmith.store.manifest import Manifest
from actsmith.store.store import Store
from actsmith.web.compose.language import Language, languages
from actsmith.web.compose.layout import Layout
from actsmith.web.compose.mentions import Mention, read_mentions
from actsmith.web.compose.things import Outline, Thing, read_outline
from actsmith.web.compose.words import holds, plain, squeezed
from actsmith.web.content import address, language_of, own_blocks

_NUMBERING = re.compile(r"^[A-Z]?[\d.]*\d\.\s+")
_LOCALE = re.compile(r"([a-z]{2})(?:[-_][A-Za-z]{2,4})?")


@dataclass(frozen=True, eq=False)
class Reading:
    """One page, read."""

    url: str
    lang: str
    title: str
    text: str
    """All that the browser showed, menus included."""
    passages: list[str]
    """Its own content, a sentence or a cell at a time."""
    outline: Outline
    mentions: list[Mention]

    @property
    def language(self) -> Language:
        return languages()[self.lang]

    def shows(self, quote: str) -> bool:
        return squeezed(quote) in self._squeezed

    @cached_property
    def _squeezed(self) -> str:
        return squeezed(self.text)


@dataclass(frozen=True, eq=False)
class Reference:
    """A mention, followed to the thing that it names."""

    source: Reading
    mention: Mention
    thing: Thing


class Site:
    """Pages in languages that have no phrasings are left out."""

    def __init__(self, name: str, pages: Iterable[Page], links: Iterable[Link]) -> None:
        self.name = name
        self.pages: dict[str, Reading] = {}
        self.unread: dict[str, str] = {}
        """The language of each page that was left out."""
        for page in pages:
            if language_of(page) in languages():
                self.pages[page.url] = _read(page)
            else:
                self.unread[page.url] = language_of(page)
        self._by_address = {address(url): page for url, page in self.pages.items()}
        targets, named = {}, set()
        for link in links:
            targets[link.source, link.href] = link.target
            thing = self._thing_at(link.target, link.href) if "#" in link.href else None
            if thing and holds(plain(thing.heading), link.text):
                named.add(thing)
        self._gather_subsections(named)
        self.references = {
            url: list(self._follow(page, targets)) for url, page in self.pages.items()
        }

    @classmethod
    def load(cls, store: Store, graph: Manifest) -> "Site":
        def pages() -> Iterator[Page]:
            with progress("Reading", graph.rows("pages"), "pages") as bar:
                for page in store.rows(graph, "pages", Page):
                    yield page
                    bar.update()

        return cls(graph.partition, pages(), store.rows(graph, "links", Link))

    def page_at(self, url: str) -> Reading | None:
        """The page with this URL, on whatever host the site now is."""
        return self._by_address.get(address(url))

    def things(self) -> Iterator[tuple[Reading, Thing]]:
        return ((page, thing) for page in self.pages.values() for thing in page.outline.things)

    def _gather_subsections(self, named: set[Thing]) -> None:
        """A heading that recurs under different subjects is no thing: its facts are theirs.

        It is a thing after all if other pages link to it by name, or if it has a label that its
        subject has too.
        """
        subjects = defaultdict(set)
        for page, thing in self.things():
            if thing.is_subsection and thing.parent:
                subjects[page.lang, thing.heading].add(thing.parent.heading)
        for page in self.pages.values():
            stated = {
                thing: {fact.attribute for fact in thing.facts} for thing in page.outline.things
            }
            for thing in reversed(page.outline.things):
                parent = thing.parent
                if not (parent and thing.is_subsection) or thing in named:
                    continue
                if (
                    len(subjects[page.lang, thing.heading]) > 1
                    and not stated[thing] & stated[parent]
                ):
                    if not page.language.is_aside(thing.heading):
                        parent.facts += thing.facts
                    thing.facts = []

    def _follow(self, page: Reading, targets: dict[tuple[str, str], str]) -> Iterator[Reference]:
        for mention in page.mentions:
            thing = self._thing_at(targets.get((page.url, mention.href), ""), mention.href)
            if thing and thing.url != page.url and _names(mention, thing, self.pages[thing.url]):
                yield Reference(page, mention, thing)

    def _thing_at(self, url: str, href: str) -> Thing | None:
        # Where a fragment is part of a page's address, it is a route and not a place.
        fragment = "" if "#" in url else unquote(urlsplit(href).fragment)
        return self.pages[url].outline.by_fragment.get(fragment) if url in self.pages else None


def identity(thing: Thing) -> str:
    """Names a thing alike on any host and, where only a folder differs, in each translation."""
    folders = address(thing.url).split("/")
    return "/".join(part for part in folders if not _is_locale(part)) + "#" + thing.anchor.lower()


def kinds_of(site: Site) -> dict[Thing, str]:
    """The noun that the site puts beside names of one kind, as in "Timeout Directive"."""
    spare = {}
    for reference in (r for references in site.references.values() for r in references):
        words = reference.thing.heading.replace(reference.mention.name, " ").strip(" -").split()
        if 0 < len(words) <= 2 and words[-1].isalpha():
            spare[reference.thing] = words[-1].lower() if words[-1].istitle() else words[-1]
    uses = Counter(spare.values())
    return {thing: noun for thing, noun in spare.items() if uses[noun] >= 3}


@cache
def _is_locale(part: str) -> bool:
    match = _LOCALE.fullmatch(part)
    return match is not None and localedata.exists(match[1])


def _names(mention: Mention, thing: Thing, target: Reading) -> bool:
    """The link must name what it leads to, and its sentence be about that and nothing else."""
    heading = plain(thing.heading)
    if not holds(heading, mention.name):
        return False
    if not mention.noun or holds(heading, mention.noun):
        return True
    return holds(plain(" ".join(target.passages[:5])), mention.noun)


def _read(page: Page) -> Reading:
    lang = language_of(page)
    language = languages()[lang]
    layout = Layout(own_blocks(page))
    outline = read_outline(page.url, layout)
    subject = outline.by_fragment.get("")
    return Reading(
        url=page.url,
        lang=lang,
        title=_NUMBERING.sub("", subject.heading if subject else page.title),
        text=page.text,
        passages=[s for b in layout.blocks for s in re.split(language.sentence_break, b.text) if s],
        outline=outline,
        mentions=read_mentions(layout, language),
    )

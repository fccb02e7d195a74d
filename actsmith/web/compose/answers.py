"""A fact's value as a short typed answer, and whether it is worth asking for."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import groupby

from actsmith.records.tasks import AnswerType
from actsmith.web.compose.facts import Fact
from actsmith.web.compose.language import Language
from actsmith.web.compose.site import Site, identity
from actsmith.web.compose.things import Thing
from actsmith.web.compose.words import plain

_LONGEST = 64
_FEWEST_THINGS = 3
_TYPES: dict[AnswerType, re.Pattern[str]] = {
    "date": re.compile(r"\d{4}-\d\d-\d\d"),
    "number": re.compile(r"[$€£¥￥]? ?-?(\d+|\d{1,3}([., ]\d{3})+)([.,]\d+)? ?[^\d\s.,]{0,8}"),
    "set": re.compile(r"[^,、]{1,24}((, |、)[^,、]{1,24})+"),
    "text": re.compile(r".*", re.DOTALL),
}


@dataclass(frozen=True)
class Answer:
    text: str
    type: AnswerType
    also_right: list[str]


def answer_of(fact: Fact, name: str) -> Answer:
    """A value may repeat its thing's name, as `Timeout 60` does. Then `60` is right as well."""
    bare = fact.value.removeprefix(f"{name} ")
    kind = next(kind for kind, shape in _TYPES.items() if shape.fullmatch(bare))
    return Answer(fact.value, kind, [bare] if bare != fact.value else [])


def is_short_answer(fact: Fact, language: Language) -> bool:
    value = fact.value
    fits = len(value) <= _LONGEST and "\n" not in value and bool(plain(value))
    return fits and not re.search(language.evasions, value)


class Attributes:
    """The values that each label takes across the site."""

    def __init__(self, site: Site) -> None:
        shapes: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
        for page, thing in site.things():
            for fact in thing.facts:
                shapes[page.lang, *fact.attribute][identity(thing)] = _shape(fact, thing)
        self._values = {key: Counter(found.values()) for key, found in shapes.items()}
        self._guesses = {key: _best_guess(values) for key, values in self._values.items()}

    def recurs(self, lang: str, fact: Fact) -> bool:
        """A label that few things have is seldom a property; more often it is a stray colon."""
        return self._values[lang, *fact.attribute].total() >= _FEWEST_THINGS

    def is_commonest(self, lang: str, fact: Fact, thing: Thing) -> bool:
        return _shape(fact, thing) in self._guesses[lang, *fact.attribute]


def _shape(fact: Fact, thing: Thing) -> str:
    """The value with its thing's name blanked: `mod_alias.c` is as easy a guess as `mod_dir.c`."""
    own = set(plain(f"{thing.heading} {fact.label}").split())
    blanked = ("_" if word in own else word for word in plain(fact.value).split())
    return " ".join(word for word, _ in groupby(blanked))


def _best_guess(values: Counter[str]) -> set[str]:
    """The commonest values, unless so many tie that guessing gains nothing."""
    most = max(values.values())
    tied = {value for value, count in values.items() if count == most}
    return tied if most > 1 and len(tied) <= 2 else set()

"""What is known of each language in which questions are asked. See the files in `languages/`."""

import re
from functools import cache, cached_property
from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict

from actsmith.web.compose.words import plain, terms

LINK = "\ue000"
"""Stands for the link's words in a sentence that is matched against a form."""


class Form(BaseModel):
    """A way in which pages describe a thing, and the ways to quote it in a question."""

    model_config = ConfigDict(extra="forbid")

    sentences: list[str] = []
    """Patterns with `{link}`, a group `clue`, and perhaps a group `noun`."""
    phrasings: list[str]


class Language(BaseModel):
    model_config = ConfigDict(extra="forbid")

    script: str
    """Matches any clue that is written in this language's script."""
    sentence_break: str
    afterthought: str
    """Matches where the rest of a sentence can be left out of a clue."""
    stop_words: str
    dangling: str
    """Matches a clue that leans on the text around it."""
    conjunction: str
    """Matches the join between two questions."""
    asides: list[str]
    """Labels that introduce a remark, not a property."""
    evasions: str
    """Matches a value that only points elsewhere."""
    verbs: str = ""
    """The words that `{verb}` stands for in a form's sentences."""
    forms: dict[str, Form]
    thing: str
    """The noun for a thing whose kind the site does not name."""
    nouns: dict[str, str]
    """Labels that are everyday nouns, each as it reads in `ask_noun`."""
    ask_noun: list[str]
    ask_label: list[str]
    ask_cell: list[str]

    def content_terms(self, text: str) -> frozenset[str]:
        return terms(text) - self._stop_terms

    def is_aside(self, label: str) -> bool:
        return plain(label) in self._asides

    @cached_property
    def patterns(self) -> list[tuple[str, re.Pattern[str]]]:
        verb = f"(?:{'|'.join(self.verbs.split())})"
        return [
            (name, re.compile(sentence.replace("{link}", LINK).replace("{verb}", verb), re.X))
            for name, form in self.forms.items()
            for sentence in form.sentences
        ]

    @cached_property
    def _stop_terms(self) -> frozenset[str]:
        return terms(self.stop_words)

    @cached_property
    def _asides(self) -> frozenset[str]:
        return frozenset(map(plain, self.asides))


@cache
def languages() -> dict[str, Language]:
    files = sorted(Path(__file__).with_name("languages").glob("*.yaml"))
    return {file.stem: Language(**yaml.safe_load(file.read_bytes())) for file in files}

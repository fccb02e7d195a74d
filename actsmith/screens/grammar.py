"""A small generative grammar, read from YAML, for instructions and for default content.

A rule is a list of templates. In a template, `[a|b|]` picks one choice, `<rule>` expands
another rule, `{slot}` inserts a value, `{slot:q}` inserts it in quotation marks, `a(n)` agrees
with the next word, and a backslash makes the next character plain. A template that names a slot
which was not given is passed over.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

DATA = Path(__file__).with_name("data")
MASK = "_"
_TOKEN = re.compile(r"\\.|\{\w+(?::q)?\}|<[\w.]+>|[\[\]|]|[^\\{<\[\]|]+|.", re.S)
_ARTICLE = re.compile(r"\b([aA])\(n\) (?=(\W*(?:[aeio8]|u(?![sn]i|se)|hour))?)", re.I)
# Private-use characters stand for quotation marks until one style is chosen for the sentence.
_OPEN, _CLOSE = "\ue000", "\ue001"
_QUOTED = re.compile(f"{_OPEN}(.*?){_CLOSE}", re.S)
_QUOTE_STYLES = ['""'] * 6 + ["''", "''", "“”", "“”"]
_WHOLE_SENTENCE = "="


@dataclass(frozen=True)
class Phrase:
    """Some words, and the same words with names, numbers and quoted text masked."""

    text: str
    masked: str


@dataclass(frozen=True)
class _Slot:
    name: str
    quoted: bool


@dataclass(frozen=True)
class _Rule:
    name: str


_Part = str | _Slot | _Rule | list[list["_Part"]]


@dataclass(frozen=True)
class _Template:
    parts: list[_Part]
    slots: frozenset[str]


@cache
def load_yaml(path: Path) -> Any:
    """A bundled data file. Callers share the result, and must not change it."""
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def load_grammar(*paths: Path) -> "Grammar":
    """The rules of these files. Where two files share a rule, it has the templates of both."""
    rules: dict[str, list[str]] = {}
    for path in paths:
        for name, templates in load_yaml(path).items():
            rules.setdefault(name, []).extend(templates)
    return Grammar(rules)


class Grammar:
    def __init__(self, rules: Mapping[str, list[str]]) -> None:
        self._rules = {name: [_parse(str(t)) for t in rule] for name, rule in rules.items()}
        self._has_slots = {name for name, rule in self._rules.items() if any(t.slots for t in rule)}

    def phrase(self, rng: Random, rule: str, /, **slots: object) -> Phrase:
        """A fragment, such as a way to name a target, to pass on as another rule's slot."""
        text: list[str] = []
        masked: list[str] = []
        self._expand([_Rule(rule)], rng, slots, text, masked)
        return Phrase("".join(text), "".join(masked))

    def text(self, rng: Random, rule: str, /, **slots: object) -> str:
        """Finished words, for content."""
        return _finish(self.phrase(rng, rule, **slots).text, "“”")

    def some(self, rng: Random, rule: str, count: int, /, **slots: object) -> list[str]:
        """Up to `count` different templates of a rule, finished, in the rule's own order."""
        templates, texts = self._rules[rule], []
        for at in sorted(rng.sample(range(len(templates)), min(count, len(templates)))):
            text: list[str] = []
            self._expand(templates[at].parts, rng, slots, text, [])
            texts.append(_finish("".join(text), "“”"))
        return texts

    def instruction(self, rng: Random, rule: str, /, **slots: object) -> Phrase:
        """A whole instruction: a lower-case command, wrapped in one of the shared registers.

        A template that starts with `=` is a whole sentence already, and is not wrapped.
        """
        said = self.phrase(rng, rule, **slots)
        if said.text.startswith(_WHOLE_SENTENCE):
            said = Phrase(said.text[1:], said.masked[1:])
        else:
            said = self.phrase(rng, "register", **slots, command=said)
        text = _finish(said.text, rng.choice(_QUOTE_STYLES))
        if text[-1] in ".?!" or rng.random() < 0.6:
            text = text[0].upper() + text[1:]
        return Phrase(text, said.masked.lower().rstrip("."))

    def _expand(
        self,
        parts: list[_Part],
        rng: Random,
        slots: Mapping[str, object],
        text: list[str],
        masked: list[str],
    ) -> None:
        for part in parts:
            if isinstance(part, str):
                text.append(part)
                masked.append(part)
            elif isinstance(part, _Slot):
                value = slots[part.name]
                said = value if isinstance(value, Phrase) else Phrase(str(value), MASK)
                text.append(f"{_OPEN}{said.text}{_CLOSE}" if part.quoted else said.text)
                masked.append(said.masked)
            elif isinstance(part, _Rule):
                self._expand(self._choose(part.name, rng, slots), rng, slots, text, masked)
            else:
                self._expand(rng.choice(part), rng, slots, text, masked)

    def _choose(self, rule: str, rng: Random, slots: Mapping[str, object]) -> list[_Part]:
        fitting = self._rules[rule]
        if rule in self._has_slots:
            given = {name for name, value in slots.items() if value is not None}
            fitting = [template for template in fitting if template.slots <= given]
        if not fitting:
            raise KeyError(f"no template of the rule {rule!r} fits the slots {sorted(slots)}")
        return rng.choice(fitting).parts


def _finish(text: str, style: str) -> str:
    def quote(match: re.Match[str]) -> str:
        inner = match[1]
        marks = next((s for s in (style, '""', "“”", "``") if not set(s) & set(inner)), "«»")
        return f"{marks[0]}{inner}{marks[1]}"

    if "(n)" in text:
        text = _ARTICLE.sub(lambda m: f"{m[1]}n " if m[2] else f"{m[1]} ", text)
    return _QUOTED.sub(quote, text)


def _parse(template: str) -> _Template:
    slots: set[str] = set()
    (parts,) = _parse_choices(iter(_TOKEN.findall(template)), slots)
    return _Template(parts, frozenset(slots))


def _parse_choices(tokens: Iterator[str], slots: set[str]) -> list[list[_Part]]:
    choices: list[list[_Part]] = [[]]
    for token in tokens:
        if token == "]":
            break
        if token == "|":
            choices.append([])
        elif token == "[":
            choices[-1].append(_parse_choices(tokens, slots))
        elif len(token) > 2 and token[0] == "{":
            name, _, style = token[1:-1].partition(":")
            slots.add(name)
            choices[-1].append(_Slot(name, bool(style)))
        elif len(token) > 2 and token[0] == "<":
            choices[-1].append(_Rule(token[1:-1]))
        else:
            choices[-1].append(token[1:] if token[0] == "\\" else token)
    return choices

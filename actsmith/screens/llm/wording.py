"""Whether a model's instruction means what one of an operation's own instructions means.

Only known rewordings are allowed, so an unknown word is always a difference.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache, lru_cache
from pathlib import Path

from actsmith.screens.elements import Element, Named, fold
from actsmith.screens.grammar import MASK, Phrase, load_yaml
from actsmith.screens.proposal import Proposal

_WORDING = load_yaml(Path(__file__).with_name("wording.yaml"))
_QUOTED = re.compile(r"\"(.+?)\"|“(.+?)”|(?<!\w)['‘](.+?)['’](?!\w)|`(.+?)`|«(.+?)»")
_NUMBER = r"(?<!\w)-?\d+(?:[.,:]\d+)*(?!\w)"
_WORD = re.compile(rf"{_NUMBER}|\w+|[^\w\s.,;:!?'’-]")
_PURPOSE = re.compile(r",? (?:in order to|so that|so I can|because|to(?! the| an? )) [a-z ]+[.!]?$")
# A quotation is one token, and is spelt so that no rewriting can touch it.
_LITERAL = "q_"


@dataclass(frozen=True)
class Wording:
    """A model's instruction, with what its trace starts on."""

    text: str
    target: Element | None
    is_click: bool

    def distance(self, witness: Proposal) -> float:
        """0 if it means the same as the witness's instruction, and up to 1 otherwise."""
        theirs = witness.instruction.text
        named = [reading.name for reading in witness.readings if isinstance(reading, Named)]
        names = (*_quotations(theirs), *named)
        nouns = tuple(_WORDING["nouns"].get(self.target.role, ())) if self.target else ()
        ours = _meaning(self.text, tuple(filter(self._may_be_bare, names)), nouns)
        wanted = _meaning(theirs, tuple(named), nouns)
        if self.is_click and wanted[:1] == ("click",) and ours and ours[0] in _WORDING["clicking"]:
            ours = ("click", *ours[1:])
        return 0.0 if ours == wanted else max(0.01, 1 - SequenceMatcher(None, ours, wanted).ratio())

    def _may_be_bare(self, name: str) -> bool:
        """Without quotation marks, "All", "left" or "B2" would not read as a name."""
        is_control = self.target is not None and name == self.target.name
        return name[:1].isupper() and (is_control or " " in name)


def versions(instruction: str) -> list[str]:
    """The instruction and, as a purpose at its end cannot be checked, what comes before that."""
    text = " ".join(instruction.split())
    purpose = _PURPOSE.search(text)
    return [text, f"{text[: purpose.start()]}."] if purpose else [text]


def as_phrase(text: str) -> Phrase:
    masked = re.sub(rf"{_NUMBER}|\b[A-Z]+\d+\b", MASK, _QUOTED.sub(MASK, text))
    return Phrase(text, masked.lower().rstrip("."))


def _quotations(text: str) -> list[str]:
    return [match[match.lastindex or 0] for match in _QUOTED.finditer(text)]


def _literal(text: str) -> str:
    return f" {_LITERAL}{fold(text).encode().hex()} "


@lru_cache(maxsize=256)
def _meaning(text: str, bare: Sequence[str], nouns: Sequence[str]) -> tuple[str, ...]:
    quoted = _quotations(text)
    text = _QUOTED.sub(lambda match: _literal(match[match.lastindex or 0]), text)
    for name in sorted(set(bare) - {*quoted, ""}, key=lambda name: (-len(name), name)):
        text = re.sub(rf"(?<=\s){re.escape(name)}(?!\w)", _literal(name), text, count=1)
    text = " ".join(_WORD.findall(text.casefold()))
    for pattern, replacement in _rewritings(nouns):
        text = " ".join(pattern.sub(replacement, text).split())
    return tuple(text.split())


@cache
def _rewritings(nouns: Sequence[str]) -> list[tuple[re.Pattern[str], str]]:
    rules = [
        (rf"^(?:(?:{'|'.join(_WORDING['openings'])}) )+", ""),
        (rf"(?: (?:{'|'.join(_WORDING['closings'])}))+$", ""),
    ]
    for word, patterns in _WORDING["alike"].items():
        rules += [(rf"\b(?:{pattern})\b", word) for pattern in patterns]
    for noun in nouns:
        rules += [(rf"\b{noun} (?={_LITERAL})", ""), (rf"\b({_LITERAL}\w+) {noun}\b", r"\1")]
    return [(re.compile(pattern), replacement) for pattern, replacement in rules]

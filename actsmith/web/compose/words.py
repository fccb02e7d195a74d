"""Comparing text by its words, in scripts with and without spaces."""

import re
import unicodedata
from functools import lru_cache
from itertools import chain, pairwise

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
_RUN = re.compile(rf"[\u30a0-\u30ff\u3400-\u9fff]+|[^\W_{_UNSPACED}]+")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_STEM = 5


def plain(text: str) -> str:
    """Words alone, in lower case with a space between. Each ideograph or kana is a word."""
    return " ".join(_TOKEN.findall(_folded(text)))


def holds(plain_text: str, phrase: str) -> bool:
    """Whether the phrase is in text that `plain` made, as whole words."""
    words = plain(phrase)
    return bool(words) and f" {words} " in f" {plain_text} "


def squeezed(text: str) -> str:
    """Text without its whitespace, which differs between markup and screen."""
    return "".join(text.split())


def terms(text: str) -> frozenset[str]:
    """Word stems, and pairs of ideographs. Hiragana mostly spells grammar, and is left out."""
    return frozenset(chain.from_iterable(map(_terms_of, set(_RUN.findall(_folded(text))))))


@lru_cache(maxsize=100_000)
def _terms_of(run: str) -> tuple[str, ...]:
    if re.match(f"[{_UNSPACED}]", run):
        return tuple(map("".join, pairwise(run))) or (run,)
    return (run.removesuffix("s").removesuffix("e")[:_STEM] or run,)


def name_parts(name: str) -> str:
    """`KeepAliveTimeout` as `Keep Alive Timeout`."""
    return _HUMP.sub(" ", name)


def share(wanted: frozenset[str], present: frozenset[str]) -> float:
    return len(wanted & present) / len(wanted) if wanted else 0.0


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()

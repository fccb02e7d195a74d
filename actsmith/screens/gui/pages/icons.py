"""What an icon means, where its name in the markup is one that a picture can convey."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from actsmith.screens.grammar import load_yaml

DATA = Path(__file__).with_name("data")


@dataclass(frozen=True)
class Meaning:
    name: str = ""
    function: str = ""


def meaning_of(label: str) -> Meaning:
    """Empty for any other label, such as a product's name, which nobody could tell by looking."""
    words = re.findall(r"\w+", label.casefold())
    filler = load_yaml(DATA / "icons.yaml")["filler"]
    return _meanings().get(" ".join(word for word in words if word not in filler), Meaning())


@cache
def _meanings() -> dict[str, Meaning]:
    return {
        label: Meaning(name, icon.get("does", ""))
        for name, icon in load_yaml(DATA / "icons.yaml")["icons"].items()
        for label in (name.casefold(), *icon.get("also", ()))
    }

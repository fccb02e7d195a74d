"""Chooses the things of a composed picture, so that no name fits two of them by accident."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import PurePosixPath

from actsmith.screens.image.inputs.artwork import Stock, stock
from actsmith.screens.image.pictures.sprites import Sprite, from_emoji, from_file, from_glyph
from actsmith.screens.scene import SceneContext

_DRAWS = 40


@dataclass(frozen=True)
class Member:
    name: str
    family: str
    sprite: Callable[[], Sprite]
    flies: bool = False
    file: str = ""  # the user's; such a one may hold writing, so it is never mirrored


def cast(context: SceneContext, themes: Sequence[str], count: int) -> list[Member]:
    supply = _own(context) if context.sources["cutouts"] else _default(context, themes)
    chosen: list[Member] = []
    for member in islice(supply, _DRAWS):
        if not any(_alike(member, other) for other in chosen):
            chosen.append(member)
        if len(chosen) == count:
            break
    if context.rng.random() < 0.3:
        twins = [chosen[0]] * context.rng.choice([1, 1, 2])
        chosen = [*twins, *chosen][: max(count, 3)]
    return chosen


def _alike(one: Member, other: Member) -> bool:
    words, others = (set(re.findall(r"\w{3,}|^.*$", m.name.lower())) for m in (one, other))
    return one.family == other.family or bool(words & others)


def _own(context: SceneContext) -> Iterator[Member]:
    """Cut-outs that are sorted into folders are of one family a folder."""
    items = context.sources["cutouts"]
    folders = {PurePosixPath(item.name).parent for item in items[:: len(items) // 50 + 1]}
    while True:
        item = context.rng.choice(items)
        family = str(PurePosixPath(item.name).parent) if len(folders) > 3 else item.name
        sprite = partial(from_file, item.path, item.digest)
        yield Member(item.data["name"], family, sprite, file=item.name)


def _default(context: SceneContext, themes: Sequence[str]) -> Iterator[Member]:
    drawable = [thing for thing in stock() if context.sources["emoji"] or thing.glyph]
    while True:
        theme = context.rng.choice(themes)
        thing = context.rng.choice([thing for thing in drawable if thing.theme == theme])
        yield Member(thing.name, thing.family, _artwork(context, thing), theme == "air")


def _artwork(context: SceneContext, thing: Stock) -> Callable[[], Sprite]:
    stamps = [item for item in context.sources["stamps"] if item.data["name"] == thing.name]
    if stamps and context.rng.random() < 0.8:
        stamp = context.rng.choice(stamps)
        return partial(from_file, stamp.path, stamp.digest)
    for font in context.sources["emoji"]:
        return partial(from_emoji, font.path, thing.emoji)
    return partial(from_glyph, thing.glyph)

"""Default tables: records, grouped records and cross-tabulations on everyday subjects."""

import re
import string
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from actsmith.screens.content import WORDS, Content
from actsmith.screens.grammar import Grammar, load_yaml
from actsmith.screens.table.model import Area, Table, number_in
from actsmith.screens.table.seeds.headers import stack_headers

DATA = Path(__file__).parents[1] / "data"
_RANGE = re.compile(r"(\$?)(-?\d+)\.\.(\d+)(?:\.(0+))?(.*)")


@dataclass(frozen=True)
class _Column:
    path: Sequence[str]  # its headers, from the top level down
    recipe: str


def generate_table(rng: Random) -> Table:
    subject, values = rng.choice(load_yaml(DATA / "subjects.yaml")), _Values(rng)
    ((label, recipe),) = subject["label"].items()
    wanted = rng.choice([4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 20])
    labels = list(dict.fromkeys(values.draw(recipe) for _ in range(2 * wanted)))[:wanted]
    columns = (_crossed if rng.random() < 0.3 else _listed)(subject, rng)
    body = [[name, *(values.draw(column.recipe) for column in columns)] for name in labels]
    paths = [[label], *(column.path for column in columns)]
    groups: list[Area] = []
    if len(body) > 5 and rng.random() < 0.25:
        ((heading, recipe),) = subject["group"].items()
        paths.insert(0, [heading])
        groups = _group_rows(body, lambda: values.draw(recipe), rng)
    has_total = rng.random() < 0.2 and not groups and _add_total(body, values.thousands)
    head, merges = stack_headers(paths)
    merges += [group.moved(len(head), 0) for group in groups if group.size > 1]
    title = values.draw(f"{subject['title']}<title_end>")
    return Table(title, head + body, merges, len(head), int(bool(groups)), has_total)


def generate_jottings(rng: Random, rows: int, columns: int) -> Table:
    """A nearly empty sheet, with a few words, numbers and short series."""
    values, grid = _Values(rng), [[""] * columns for _ in range(rows)]
    for _ in range(rng.randint(2, 6)):
        row, column, length = rng.randrange(rows), rng.randrange(columns), rng.randint(1, 4)
        start, step = rng.randint(1, 120), rng.choice([1, 1, 2, 5, 10])
        recipe = rng.choice(["<noun>", "<noun>", "<city>", "first name", "10..9000", "date", ""])
        down = rng.random() < 0.5
        for k in range(min(length, rows - row if down else columns - column)):
            text = values.draw(recipe) if recipe else str(start + k * step)
            grid[row + k * down][column + k * (not down)] = text
    return Table("", grid, header_rows=0)


def _listed(subject: dict[str, Any], rng: Random) -> list[_Column]:
    banded, share = rng.random() < 0.3, rng.uniform(0.55, 1)
    columns = []
    for band, members in subject["columns"].items():
        names = rng.sample(list(members), max(1, round(len(members) * share)))
        above = [band] if banded and len(names) > 1 else []
        columns += [_Column([*above, name], members[name]) for name in names]
    return columns


def _crossed(subject: dict[str, Any], rng: Random) -> list[_Column]:
    """Measures by period, under one to three levels of headers."""
    every = [item for members in subject["columns"].values() for item in members.items()]
    measures = [(name, recipe) for name, recipe in every if _RANGE.fullmatch(recipe)]
    measures = rng.sample(measures, min(len(measures), rng.choice([1, 2, 2, 3])))
    year = rng.randint(2012, 2027)
    periods = rng.choice([*load_yaml(DATA / "periods.yaml"), [str(year + k) for k in range(6)]])
    count = min(len(periods), rng.randint(4, 8) // len(measures) + 1)
    start = rng.randint(0, len(periods) - count)
    periods = periods[start : start + count]
    if len(measures) == 2 and not periods[0].isdigit() and rng.random() < 0.4:
        return [
            _Column([str(each), period, name], recipe)
            for each in (year, year + 1)
            for period in periods[:2]
            for name, recipe in measures
        ]
    if len(measures) == 1 or rng.random() < 0.4:
        return [_Column([name, period], recipe) for name, recipe in measures for period in periods]
    return [_Column([period, name], recipe) for period in periods for name, recipe in measures]


def _group_rows(body: list[list[str]], draw: Callable[[], str], rng: Random) -> list[Area]:
    """Puts a column of merged group names before the others."""
    names = list(dict.fromkeys(draw() for _ in range(12)))[: len(body) // 2]
    starts = [0, *sorted(rng.sample(range(2, len(body), 2), min(len(names), len(body) // 2) - 1))]
    heads = dict(zip(starts, names, strict=True))
    for number, row in enumerate(body):
        row.insert(0, heads.get(number, ""))
    return [Area(a, 0, b - 1, 0) for a, b in zip(starts, [*starts[1:], len(body)], strict=True)]


def _add_total(body: list[list[str]], thousands: str) -> bool:
    sums = [
        f"{sum(number_in(text) or 0 for text in column):{thousands}.0f}"
        if all(text.replace(",", "").isdigit() for text in column)
        else ""
        for column in list(zip(*body, strict=True))[1:]
    ]
    if any(sums):
        body.append(["Total", *sums])
    return any(sums)


class _Values:
    """Draws cell texts, with one currency and one way of writing dates throughout."""

    def __init__(self, rng: Random) -> None:
        self._rng, content = rng, Content(rng)
        self._currency = rng.choice("$$$€£")
        self.thousands = rng.choice([",", ",", ""])
        dates = rng.choice(["{y}-{m:02}-{d:02}", "{d} {n} {y}", "{n} {d}, {y}", "{m}/{d}/{y}"])
        year, prefix = rng.randint(2016, 2028), "".join(rng.sample(string.ascii_uppercase, 2))
        self._special: dict[str, Callable[[], str]] = {
            "person": content.person,
            "first name": lambda: content.faker().first_name(),
            "company": content.company,
            "date": lambda: self._date(dates, year),
            "time": lambda: f"{rng.randint(6, 22):02}:{5 * rng.randrange(12):02}",
            "code": lambda: f"{prefix}-{rng.randint(1000, 9999)}",
        }

    def draw(self, recipe: str) -> str:
        """A recipe is a special's name, a range such as `$5..90.00`, or a grammar template."""
        if recipe in self._special:
            return self._special[recipe]()
        if match := _RANGE.fullmatch(recipe):
            money, low, high, decimals, unit = match.groups("")
            value = self._rng.uniform(int(low), int(high))
            return f"{money and self._currency}{value:{self.thousands}.{len(decimals)}f}{unit}"
        return _words().expand(self._rng, recipe)

    def _date(self, style: str, year: int) -> str:
        month = self._rng.randint(1, 12)
        name = load_yaml(WORDS)["month"][month - 1][:3]
        return style.format(y=year, m=month, n=name, d=self._rng.randint(1, 28))


class _Words:
    """The shared word lists, the tables' own, and every template that a subject uses."""

    def __init__(self) -> None:
        rules = load_yaml(WORDS) | load_yaml(DATA / "words.yaml")
        templates = ["<noun>", "<city>"]
        for subject in load_yaml(DATA / "subjects.yaml"):
            groups = [subject["label"], subject["group"], *subject["columns"].values()]
            templates += [recipe for group in groups for recipe in group.values()]
            templates.append(f"{subject['title']}<title_end>")
        self._grammar = Grammar(rules | {template: [template] for template in templates})

    def expand(self, rng: Random, template: str) -> str:
        text = self._grammar.text(rng, template)
        return text if template.startswith("<lower") else text[0].upper() + text[1:]


_words = cache(_Words)

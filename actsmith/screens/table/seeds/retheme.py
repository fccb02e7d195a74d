"""Has a language model turn a seed table into one on another subject, in another structure."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from random import Random
from string import Template

from pydantic import BaseModel, ConfigDict, Field

from actsmith.fingerprint import fingerprint
from actsmith.llm.client import Client
from actsmith.llm.question import NoAnswer, Question
from actsmith.screens.content import Content
from actsmith.screens.sources import Gathered, Skipped, SourceItem
from actsmith.screens.table.grid import Grid
from actsmith.screens.table.model import Area, Table
from actsmith.screens.table.seeds.generate import generate_table
from actsmith.screens.table.seeds.headers import stack_headers
from actsmith.screens.table.seeds.items import item_data, table_in
from actsmith.screens.table.seeds.tidy import MOST_COLUMNS, MOST_ROWS, Raw, clean, tidy

_HERE = Path(__file__).parent
_LEVELS, _DEEPEST = " > ", 3
# A glimpse of the seed is enough to carry its shape, and keeps the call short.
_SHOWN_ROWS, _SHOWN_COLUMNS = 4, 6
_MOST_TOKENS = 1200


class Draft(BaseModel):
    """A table as the model writes it."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    title: str
    columns: list[str] = Field(min_length=2, max_length=MOST_COLUMNS)
    rows: list[list[str | None]] = Field(min_length=2, max_length=MOST_ROWS)


@dataclass(frozen=True)
class _Job:
    name: str
    seed: Table
    origin: str
    question: Question[Draft]


def retheme(client: Client, files: Sequence[SourceItem], count: int, seed: int) -> Gathered:
    """Rewrites the user's tables in turn, or generated ones if there are none."""
    jobs = [_job(number, files, Random(f"retheme-{seed}-{number}")) for number in range(count)]
    items, skipped = [], []
    for job, reply in zip(jobs, client.ask_all([job.question for job in jobs]), strict=True):
        if isinstance(reply, NoAnswer):
            skipped.append(Skipped(job.name, reply.reason, reply.detail))
            continue
        try:
            data = item_data([_table_of(reply, job.seed)], job.origin)
        except ValueError as error:
            skipped.append(Skipped(job.name, "unusable rewritten table", str(error)))
        else:
            items.append(SourceItem(job.name, "", fingerprint(data), data))
    return Gathered(tuple(items), tuple(skipped))


def _job(number: int, files: Sequence[SourceItem], rng: Random) -> _Job:
    file = files[number % len(files)] if files else None
    seed = table_in(file, rng) if file else generate_table(rng)
    question = Question(_write_prompt(seed, rng), Draft, max_tokens=_MOST_TOKENS)
    name = f"rewrite {number + 1} of {file.name if file else 'a generated table'}"
    return _Job(name, seed, file.digest if file else "", question)


def _write_prompt(seed: Table, rng: Random) -> str:
    content = Content(rng)
    changes = (_HERE / "restructurings.txt").read_text("utf-8").splitlines()
    return Template((_HERE / "retheme.txt").read_text("utf-8")).substitute(
        table=json.dumps(_draft_of(seed).model_dump(), ensure_ascii=False),
        topic=content.say("topic"),
        company=content.company(),
        city=content.city(),
        change=rng.choice(changes),
        rows=rng.randint(5, 12),
    )


def _table_of(draft: Draft, seed: Table) -> Table:
    """Raises ValueError if the draft is not a new, well-formed table."""
    paths = [[clean(part) for part in name.split(_LEVELS.strip())] for name in draft.columns]
    if not all(all(path) and len(path) <= _DEEPEST for path in paths):
        raise ValueError(f"a column has no name, or more than {_DEEPEST} levels")
    if len(set(map(tuple, paths))) < len(paths):
        raise ValueError("two columns have one name")
    if any(len(row) != len(paths) for row in draft.rows):
        raise ValueError("a row does not have one cell for each column")
    body = [[clean(text or "") for text in row] for row in draft.rows]
    copied = {text for row in seed.rows for text in row if text}
    if sum(row[0] in copied for row in body) > len(body) / 2:
        raise ValueError("it repeats the seed table")
    head, merges = stack_headers(paths)
    merges += [group.moved(len(head), 0) for group in _merge_groups(body)]
    table = tidy(Raw(head + body, merges, draft.title, len(head)), "")
    if table is None or len(table.rows) < len(head) + 2:
        raise ValueError("it is nearly empty")
    return table


def _draft_of(seed: Table) -> Draft:
    grid = Grid(seed)
    columns = grid.area.columns[:_SHOWN_COLUMNS]
    return Draft.model_construct(
        title=seed.title,
        columns=[_LEVELS.join(map(grid.text, grid.headers_of(n))) for n in columns],
        rows=[[grid.text(Area.cell(r, n)) for n in columns] for r in grid.body.rows[:_SHOWN_ROWS]],
    )


def _merge_groups(body: Sequence[list[str]]) -> list[Area]:
    """Makes one cell of each run of equal texts in the first column."""
    runs = [list(run) for _, run in groupby(range(len(body)), lambda row: body[row][0])]
    for run in runs:
        for row in run[1:]:
            body[row][0] = ""
    return [Area(run[0], 0, run[-1], 0) for run in runs if len(run) > 1]

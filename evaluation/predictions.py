"""Scoring a file of predictions that any model made."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from actsmith.errors import ActsmithError, describe
from actsmith.scoring import Summary, passes, summarise
from evaluation.cuactspot import read_items

_FORM = 'Write each line as {"id": "GUI-01", "points": [[x, y], ...]}.'

# A number in quotes has one reading; `true` as a coordinate has none.
_Number = Annotated[float, BeforeValidator(lambda v: float(v) if isinstance(v, str) else v)]


class _Line(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False)

    id: str
    points: list[tuple[_Number, _Number]]


@dataclass(frozen=True)
class Scored:
    """Shares from 0 to 1 by the official rule. `dataclasses.asdict` gives the JSON form."""

    overall: float
    modalities: dict[str, float]
    samples: dict[str, bool]
    exact: Summary
    """By the paper's rule, which also fails extra points in an ordered answer."""
    missing: int
    """Samples with no prediction. They fail."""


def score_file(folder: Path, predictions: Path) -> Scored:
    """Score JSON Lines of {id, points} on a folder of CUActSpot samples."""
    items = {item.id: item for item in read_items(folder)}
    official = dict.fromkeys(items, False)
    exact = official.copy()
    answered = 0
    for line in _read(predictions, items, folder):
        regions = items[line.id].regions
        official[line.id] = passes(regions, line.points)
        exact[line.id] = passes(regions, line.points, exact=True)
        answered += 1

    def summary(verdicts: dict[str, bool]) -> Summary:
        return summarise((items[name].modality, passed) for name, passed in verdicts.items())

    headline = summary(official)
    return Scored(
        headline.overall, dict(headline.modalities), official, summary(exact), len(items) - answered
    )


def _read(path: Path, known: Collection[str], folder: Path) -> Iterator[_Line]:
    seen: dict[str, int] = {}
    for number, text in _lines(path):
        place = f"{path}, line {number}"
        try:
            line = _Line.model_validate_json(text)
        except ValidationError as error:
            cause = describe(error).replace(" at line 1 column", " at column")
            raise ActsmithError(f"{place}: {cause}. {_FORM}") from error
        if line.id not in known:
            raise ActsmithError(
                f"{place}: {folder} has no sample {line.id[:100]!r}. "
                "Use a sample's file name, without .json."
            )
        if seen.setdefault(line.id, number) != number:
            raise ActsmithError(
                f"{place}: {line.id!r} is also on line {seen[line.id]}. Keep one of the two."
            )
        yield line


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            for number, text in enumerate(file, 1):
                if text.strip():
                    yield number, text.strip()
    except UnicodeError as error:
        raise ActsmithError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except OSError as error:
        raise ActsmithError(
            f"Cannot read {path}: {error.strerror}. Name a JSON Lines file of predictions."
        ) from error

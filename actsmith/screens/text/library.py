"""Chooses a scene's document: an excerpt of one of the user's files, or a generated one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby, pairwise
from pathlib import Path

from actsmith.screens.scene import SceneContext
from actsmith.screens.sources import SourceItem
from actsmith.screens.text.document import Document, Paragraph, Style, is_cjk
from actsmith.screens.text.generate import generate_code, generate_prose
from actsmith.screens.text.sources import read_lines

_EXCERPT_CHARACTERS, _EXCERPT_LINES, _LONGEST_LINE = 3500, 80, 200
_MARKED = re.compile(r"(?:(#{1,6})|[-*+]|\d{1,2}[.)]) +(.*)")
_TOP_LEVEL = re.compile(r"(?:def|class|func|function|fn|pub|export|static|CREATE|SELECT) .*[:({;]")


def pick_prose(context: SceneContext) -> Document:
    item = _own_file(context, code=False)
    if item is None:
        return generate_prose(context)
    paragraphs = _paragraphs_of(item.path)
    chosen, room = [], _EXCERPT_CHARACTERS
    for paragraph in paragraphs[context.rng.randint(0, max(0, len(paragraphs) - 8)) :]:
        if room > 0:
            chosen.append(replace(paragraph, text=paragraph.text[:_EXCERPT_CHARACTERS].rstrip()))
            room -= len(paragraph.text) + 40
    return Document(Path(item.name).stem, chosen)


def pick_code(context: SceneContext) -> Document:
    item = _own_file(context, code=True)
    if item is None:
        return generate_code(context)
    lines = _lines_of(item.path)
    # An excerpt that began inside a comment or a string would be highlighted inside out.
    starts = range(1, len(lines) - _EXCERPT_LINES // 2)
    first = context.rng.choice([0, *(n for n in starts if _TOP_LEVEL.match(lines[n]))])
    stop = first + _EXCERPT_LINES
    chosen = [Paragraph(line[:_LONGEST_LINE].rstrip()) for line in lines[first:stop]]
    return Document(Path(item.name).name, chosen, item.data["lexer"], cut=stop < len(lines))


def with_blank_lines(document: Document) -> Document:
    """Parts the paragraphs as people do who do not use paragraph spacing."""
    spaced = list(document.paragraphs[:1])
    for above, below in pairwise(document.paragraphs):
        together = above.style == below.style == "bullet"
        spaced += [below] if together else [Paragraph(""), below]
    return replace(document, paragraphs=spaced)


def as_plain_text(document: Document) -> Document:
    plain = [
        Paragraph(f"- {paragraph.text}" if paragraph.style == "bullet" else paragraph.text)
        for paragraph in with_blank_lines(document).paragraphs
    ]
    return replace(document, paragraphs=plain)


def _own_file(context: SceneContext, *, code: bool) -> SourceItem | None:
    fitting = [item for item in context.sources["texts"] if bool(item.data["lexer"]) == code]
    return context.use("text", context.rng.choice(fitting)) if fitting else None


@lru_cache(maxsize=32)
def _lines_of(path: str) -> list[str]:
    return read_lines(Path(path))


@lru_cache(maxsize=32)
def _paragraphs_of(path: str) -> list[Paragraph]:
    runs = (list(run) for filled, run in groupby(_lines_of(path), bool) if filled)
    return [paragraph for run in runs for paragraph in _unwrap(run)]


def _unwrap(lines: Sequence[str]) -> Iterator[Paragraph]:
    """Joins hard-wrapped lines, and keeps Markdown's headings and bullets apart."""
    current: Paragraph | None = None
    for line in (
        " ".join(line.replace("**", "").split()) for line in lines if re.search(r"\w", line)
    ):
        marked = _MARKED.fullmatch(line)
        if current and not marked and current.style != "heading" and len(current.text) < 900:
            joint = "" if is_cjk(line[0]) else " "
            current = replace(current, text=current.text + joint + line)
            continue
        if current:
            yield current
        style: Style = "body" if not marked else "heading" if marked[1] else "bullet"
        current = Paragraph(marked[2] if marked else line, style)
    if current:
        yield current

"""Finds the functions in source code, by their declarations and indentation."""

import re
from dataclasses import dataclass

from actsmith.screens.text.document import Document, Span

_DECLARATION = re.compile(
    r"(?P<indent> *)(?P<declaration>(?:(?:export|async|pub) )*"
    r"(?:def|function|func|fn|(?:public|private|static)[\w <>,*\[\]]*?) \*?(?P<name>\w+))\(.*[:{]$"
)


@dataclass(frozen=True)
class Function:
    name: str
    declaration: str
    span: Span


def functions(document: Document) -> list[Function]:
    """Those with a name of their own, and nothing above them that a reader might count in."""
    lines = [paragraph.text for paragraph in document.paragraphs]
    declared = [(n, match) for n, line in enumerate(lines) if (match := _DECLARATION.match(line))]
    names = [match["name"] for _, match in declared]
    found = []
    for number, match in declared:
        above = lines[number - 1].strip() if number else ""
        last = _last_line(lines, number, len(match["indent"]), document.cut)
        if last and names.count(match["name"]) == 1 and not above.startswith(("@", "#", "/", "*")):
            span = Span(document.spans[number].start, document.spans[last].end)
            found.append(Function(match["name"], match["declaration"], span))
    return found


def _last_line(lines: list[str], first: int, indent: int, cut: bool) -> int | None:
    last = None
    for number in range(first + 1, len(lines)):
        line = lines[number]
        if line.strip() and len(line) - len(line.lstrip()) <= indent:
            if lines[first].endswith(":"):
                return last
            return number if line.strip() == "}" else None
        last = number if line.strip() else last
    return last if lines[first].endswith(":") and not cut else None

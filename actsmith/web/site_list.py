"""Many sites from one file: a CSV table, with or without a header, or a URL a line."""

import csv
import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from actsmith.errors import ActsmithError
from actsmith.web.spec import SiteSpec
from actsmith.web.urls import host_and_port, is_web

_MOST_BYTES = 5 * 2**20
_SEPARATORS = "\t;,|"
_SYNONYMS = {"site": "name", "site_name": "name", "address": "url", "start_url": "url"}
_LISTS = ("include", "exclude", "allow_hosts")
_URL = re.compile(r"https?://", re.IGNORECASE)
_FORM = "Give a URL a line, lines of name,url[,group], or a header that names `url`."


def read_site_list(path: Path | str) -> list[SiteSpec]:
    """Every site of the file, or an error. A site with no name is named after its address."""
    sites: dict[str, SiteSpec] = {}
    for number, values in _rows(Path(path)):
        try:
            site = SiteSpec.parse(**{"name": _name_for(values.get("url", "")), **values})
        except ActsmithError as error:
            raise ActsmithError(f"{path}, line {number}: {error}") from error
        if sites.setdefault(site.name, site) != site:
            raise ActsmithError(
                f"{path}, line {number}: two sites are named '{site.name}'. Rename one."
            )
    if not sites:
        raise ActsmithError(f"{path} lists no site. {_FORM}")
    return list(sites.values())


def read_addresses(path: Path) -> dict[int, str]:
    """The addresses of such a file by their lines, unchecked, and with no setting beside them."""
    return {number: values.get("url", "") for number, values in _rows(path)}


def _rows(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    lines = _lines(path)
    separator = _separator([line for line in lines if _URL.search(line) and line[0] != "#"])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    header: list[str] = []
    begun = False
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if not any(cells) or cells[0].startswith("#"):
                continue
            if not _names_a_host(cells) and "url" in (columns := [*map(_column, cells)]):
                header, begun = columns, True
            elif begun or _names_a_host(cells):  # Anything else above the sites is a title.
                begun = True
                yield reader.line_num, _values(header or _implied_header(cells), cells)
    except (csv.Error, ValueError) as error:
        raise ActsmithError(f"{path}, line {reader.line_num}: {error}. {_FORM}") from error


def _lines(path: Path) -> list[str]:
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise ActsmithError(f"{path} is over {_MOST_BYTES >> 20} MB. Split it.")
        return path.read_text("utf-8-sig").splitlines(keepends=True)
    except OSError as error:
        raise ActsmithError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except UnicodeError as error:
        raise ActsmithError(f"{path} is not UTF-8 text. Save it as CSV UTF-8.") from error


def _separator(lines: list[str]) -> str:
    """A URL may hold any of the signs, so the separator is the one that stands before a URL, or
    else the one that every line has. Bare URLs have none, for which a tab serves."""
    for sign in _SEPARATORS:
        before_url = re.compile(rf'^(?!"?https?://).*{re.escape(sign)} *"?https?://', re.IGNORECASE)
        if any(map(before_url.match, lines)):
            return sign
    return next((sign for sign in _SEPARATORS if all(sign in line for line in lines)), "\t")


def _names_a_host(cells: list[str]) -> bool:
    return any(_URL.match(cell) or re.fullmatch(r"[\w.-]+\.\w+(/\S*)?", cell) for cell in cells)


def _column(cell: str) -> str:
    name = re.sub(r"[ -]+", "_", cell.lower())
    name = _SYNONYMS.get(name, name)
    # A column of remarks is ignored, but a misspelt setting is left for the spec to refuse.
    return name if get_close_matches(name, SiteSpec.model_fields, cutoff=0.75) else ""


def _implied_header(cells: list[str]) -> list[str]:
    is_bare = not any(cells[1:])
    return ["url", "name", "group"] if is_bare or _URL.match(cells[0]) else ["name", "url", "group"]


def _values(header: list[str], cells: list[str]) -> dict[str, Any]:
    if any(cells[len(header) :]):
        raise ValueError("there are more values than columns")
    if any(re.fullmatch(r"\d+\.000", cell) for cell in cells):
        raise ValueError("a number such as 1.000 may be one or a thousand; drop its point")
    given = {name: cell for name, cell in zip(header, cells, strict=False) if name and cell}
    return {name: cell.split() if name in _LISTS else cell for name, cell in given.items()}


def _name_for(url: str) -> str:
    if not is_web(url):
        return "unnamed"  # The spec will complain of the address.
    host, port = host_and_port(url)
    place = [host.removeprefix("www."), "" if port in (80, 443) else str(port), *url.split("/")[3:]]
    return re.sub(r"[^A-Za-z0-9.]+", "-", "-".join(place)).strip("-.")[:100]

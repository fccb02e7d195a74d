"""The fonts that scenes may use, and which characters each one can draw."""

import shutil
import string
import subprocess
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, Literal

from actsmith.errors import ActsmithError
from actsmith.screens.sources import Gathered, SourceItem, scan

Style = Literal["any", "sans", "serif", "mono"]
_SUFFIXES = (".ttf", ".otf", ".ttc")
_FORMAT = r"%{file}\t%{family[0]}\t%{spacing}\t%{weight}\t%{slant}\t%{width}\t%{charset}\n"
_REGULAR_WEIGHT, _NORMAL_WIDTH, _DUAL_SPACING = 80, 100, 90
# These map letters to pictures or to mathematical forms, so their glyphs are not legible text.
_NOT_TEXT = ("math", "symbol", "dingbat", "emoji", "awesome", "icon", "d050000l", "wingding")


def gather_system_fonts() -> Gathered:
    """One item for each installed family that can draw plain English text."""
    if shutil.which("fc-list") is None:
        raise ActsmithError("fontconfig is missing: install it (apt-get install fontconfig).")
    listing = subprocess.run(
        ["fc-list", "--format", _FORMAT, ":scalable=true:variable=false:charset=21-7e"],
        capture_output=True,
        text=True,
        check=True,
    )
    items: dict[str, SourceItem] = {}
    for face in sorted((line.split("\t") for line in listing.stdout.splitlines()), key=_oddness):
        file, family, spacing, *_, charset = face
        if family in items or any(word in family.lower() for word in _NOT_TEXT):
            continue
        ranges = [[int(end, 16) for end in span.split("-")] for span in charset.split()]
        edges = [edge for span in ranges for edge in (span[0], span[-1] + 1)]
        data = _facts(family, float(spacing or 0) >= _DUAL_SPACING, edges)
        # A name and size stand in for the hash, as the CJK collections hold hundreds of megabytes.
        stamp = f"{Path(file).name}:{Path(file).stat().st_size}"
        items[family] = SourceItem(family, "", stamp, data)
    if not items:
        raise ActsmithError("No usable font is installed: add one (apt-get install fonts-dejavu).")
    return Gathered(tuple(items[family] for family in sorted(items)))


def gather_user_fonts(folders: Sequence[str]) -> Gathered:
    return scan(folders, _SUFFIXES, _read_font, what="font")


def _oddness(face: list[str]) -> tuple[float, str]:
    """Sorts a family's plainest face first, as that is the one whose glyphs count."""
    file, _, _, weight, slant, width, _ = face
    return (
        abs(float(weight or 0) - _REGULAR_WEIGHT)
        + float(slant or 0)
        + abs(float(width or _NORMAL_WIDTH) - _NORMAL_WIDTH),
        file,
    )


def _read_font(path: Path) -> dict[str, Any]:
    from fontTools.ttLib import TTFont
    from PIL import ImageFont

    if ImageFont.truetype(path, 16).getmask(string.ascii_letters).getbbox() is None:
        raise ValueError("it draws no letters")
    with TTFont(path, fontNumber=0, lazy=True) as font:
        codes = set(font.getBestCmap())
        family = font["name"].getBestFamilyName()
        mono = bool(font["post"].isFixedPitch)
    if not codes.issuperset(map(ord, string.ascii_letters)):
        raise ValueError("it lacks the Latin letters")
    return _facts(family, mono, sorted(codes ^ {code + 1 for code in codes}))


def _facts(family: str, mono: bool, edges: list[int]) -> dict[str, Any]:
    name = family.lower()
    serif = "serif" in name and "sans" not in name
    style = "mono" if mono or "mono" in name.split() else "serif" if serif else "sans"
    return {"family": family, "style": style, "edges": edges}


@dataclass(frozen=True)
class Font:
    family: str
    style: str
    edges: Sequence[int]  # code points at which coverage starts and stops, in turn
    path: str  # empty for an installed font

    def covers(self, text: str) -> bool:
        doubtful = set(text) - self._ascii
        return all(bisect_right(self.edges, ord(c)) % 2 or c.isspace() for c in doubtful)

    @cached_property
    def _ascii(self) -> set[str]:
        return {c for c in string.printable if bisect_right(self.edges, ord(c)) % 2}


class Fonts:
    """The installed fonts and the user's own."""

    def __init__(self, items: Iterable[SourceItem]) -> None:
        self._fonts = {item.data["family"]: Font(path=item.path, **item.data) for item in items}

    def __getitem__(self, family: str) -> Font:
        return self._fonts[family]

    def get(self, family: str) -> Font | None:
        return self._fonts.get(family)

    def covers(self, family: str, text: str) -> bool:
        """False for an unknown family too, as some other font would be drawn in its place."""
        return family in self._fonts and self._fonts[family].covers(text)

    def able(self, text: str) -> list[Font]:
        """The fonts that can draw all of `text`."""
        letters = "".join(set(text))
        return [font for font in self._fonts.values() if font.covers(letters)]

    def pick(self, rng: Random, style: Style = "any", text: str = "") -> str:
        """A family that can draw `text`: of that style if there is one, and often the user's."""
        able = self.able(text) or list(self._fonts.values())
        own = [font for font in able if font.path and (style != "mono" or font.style == style)]
        if own and rng.random() < 0.6:
            return rng.choice(own).family
        styled = [font for font in able if style in ("any", font.style)] or able
        # The regional cuts of a CJK font share one Latin design, which would crowd the others out.
        weights = [0.1 if "CJK" in font.family else 1 for font in styled]
        return rng.choices(styled, weights)[0].family

    def first(self, families: Iterable[str]) -> str:
        """The first of these that is present, or else any sans-serif font."""
        plain = sorted(self._fonts, key=lambda family: self._fonts[family].style != "sans")
        return next(family for family in (*families, *plain) if family in self._fonts)

"""The default things, and the installed artwork that can show them."""

import subprocess
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from actsmith.fingerprint import file_hash
from actsmith.screens.grammar import load_yaml
from actsmith.screens.image.inputs.cutouts import name_of
from actsmith.screens.sources import Gathered, SourceItem

DATA = Path(__file__).parent.with_name("data")
STAMPS = Path("/usr/share/tuxpaint/stamps")
_STAMP_FOLDERS = ("animals", "food", "hobbies", "household", "vehicles")
# The only size, and the cell, of Noto Color Emoji's bitmaps.
_EMOJI_SIZE, _EMOJI_CELL = 109, (136, 128)


@dataclass(frozen=True)
class Stock:
    name: str
    theme: str
    family: str  # things that could be taken for one another
    emoji: str
    glyph: str = ""


@cache
def stock() -> list[Stock]:
    found = []
    for theme, families in load_yaml(DATA / "things.yaml").items():
        for family, lines in families.items():
            for line in lines:
                name, unicode_name, glyph = [*line.split("/"), "", ""][:3]
                emoji = unicodedata.lookup(unicode_name or name)
                found.append(Stock(name, theme, family, emoji, glyph))
    return found


def draw_emoji(font: str, character: str) -> Image.Image:
    cell = Image.new("RGBA", _EMOJI_CELL)
    face = ImageFont.truetype(font, _EMOJI_SIZE, layout_engine=ImageFont.Layout.BASIC)
    ImageDraw.Draw(cell).text((0, 0), character, font=face, embedded_color=True)
    # Drawing on a clear cell leaves the colours multiplied by their opacity.
    return Image.frombytes("RGBa", cell.size, cell.tobytes()).convert("RGBA")


def gather_emoji() -> Gathered:
    """The bitmap edition of the font: Pillow cannot draw the vector one."""
    command = ["fc-list", "--format", r"%{file}\n", "Noto Color Emoji:outline=false"]
    listing = subprocess.run(command, capture_output=True, text=True, check=True)
    paths = sorted(map(Path, listing.stdout.splitlines()))[:1]
    return Gathered(tuple(SourceItem(path.name, str(path), file_hash(path)) for path in paths))


def gather_stamps() -> Gathered:
    """Tux Paint's photographs of default things, where its stamps are installed."""
    wanted = {thing.name for thing in stock()}
    paths = sorted(path for name in _STAMP_FOLDERS for path in (STAMPS / name).rglob("*.png"))
    return Gathered(
        tuple(
            SourceItem(path.name, str(path), file_hash(path), {"name": name})
            for path in paths
            if (name := name_of(path)) in wanted
        )
    )

"""The colours, font and zoom of one spreadsheet."""

from dataclasses import dataclass

from actsmith.screens.frames.look import Look, mix
from actsmith.screens.qt.app import load_font
from actsmith.screens.scene import SceneContext

ZOOMS = (100, 100, 100, 100, 110, 120, 130, 150, 175)
_USUAL_FONTS = ("Carlito", "Liberation Sans", "Open Sans", "Noto Sans", "DejaVu Sans")


@dataclass(frozen=True)
class SheetStyle:
    font: str
    font_size: int
    row_height: int
    column_width: int
    paper: str
    ink: str
    grid: str
    accent: str
    heading: str  # behind the letters and numbers
    solid_headings: bool  # those of the selection are filled with the accent
    round_handle: bool


def pick_style(context: SceneContext, look: Look, zoom: int, text: str) -> SheetStyle:
    rng, fonts = context.rng, context.fonts
    font = rng.choice(_USUAL_FONTS)
    if rng.random() < 0.25 or not fonts.covers(font, text):
        font = load_font(fonts, fonts.pick(rng, "any", text))
    context.provenance["font"] = font
    dark = look.dark and rng.random() < 0.6
    paper, ink = (look.colours.base, look.colours.text) if dark else ("#ffffff", "#111111")
    return SheetStyle(
        font=font,
        font_size=round(rng.choice([13, 13, 14]) * zoom / 100),
        row_height=round(rng.randint(21, 25) * zoom / 100),
        column_width=round(rng.choice([64, 72, 86, 100]) * zoom / 100),
        paper=paper,
        ink=ink,
        grid=mix(paper, ink, rng.uniform(0.13, 0.22)),
        accent=mix(look.accent, "#ffffff", 0.3) if dark else look.accent,
        heading=mix(paper, ink, rng.choice([0, 0.03, 0.06, 0.09])),
        solid_headings=rng.random() < 0.4,
        round_handle=rng.random() < 0.3,
    )

"""Pictures of predicted points over the regions that they had to reach."""

import io
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from PIL import Image, ImageDraw, ImageFont, ImageOps

from actsmith.overlay import draw_marks
from actsmith.records.samples import Action, Point
from actsmith.records.scores import Prediction
from actsmith.store.store import Store

_CELL = (560, 340)
_CAPTION = 22


def draw_prediction(store: Store, row: Prediction, size: tuple[int, int]) -> Image.Image:
    """The screenshot fitted into `size`: targets green, banned areas red, points magenta."""
    with Image.open(store.path(row.image)) as image:
        picture = ImageOps.contain(image.convert("RGB"), size)
        scale = picture.width / image.width

    def scaled(points: Sequence[Point]) -> list[Point]:
        return [(x * scale, y * scale) for x, y in points]

    # Marks are drawn after shrinking, so that thin ones stay visible.
    regions = [replace(r, polygon=scaled(r.polygon)) for r in row.regions if len(r.polygon) > 1]
    return draw_marks(picture, regions, [Action("drag", scaled(row.points))])


def contact_sheet(store: Store, rows: Sequence[Prediction]) -> bytes:
    """A JPEG of up to four predictions, passes and misses in turn."""
    shown = _varied(rows)[:4]
    width, height = _CELL[0] + 8, _CELL[1] + _CAPTION + 8
    sheet = Image.new("RGB", (2 * width, (len(shown) + 1) // 2 * height), "white")
    font = ImageFont.load_default(13)
    for index, row in enumerate(shown):
        cell = Image.new("RGB", (_CELL[0], _CELL[1] + _CAPTION), "white")
        cell.paste(draw_prediction(store, row, _CELL), (0, _CAPTION))
        caption = " ".join(["Pass:" if row.passed else "Miss:", *row.instruction[:200].split()])
        ImageDraw.Draw(cell).text((2, 3), caption, "black", font)
        sheet.paste(cell, (index % 2 * width, index // 2 * height))
    jpeg = io.BytesIO()
    sheet.save(jpeg, "JPEG", quality=75)
    return jpeg.getvalue()


def _varied(rows: Sequence[Prediction]) -> list[Prediction]:
    """At most one pass and one miss from each screenshot."""
    hits = {row.image: row for row in rows if row.passed}
    misses = {row.image: row for row in rows if not row.passed}
    return [row for pair in zip_longest(hits.values(), misses.values()) for row in pair if row]

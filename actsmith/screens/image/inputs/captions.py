"""Names for a photo's regions from a vision model, kept only where they lead back to the region."""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from string import Template

import shapely
from PIL import Image, ImageDraw, ImageFont
from pydantic import BaseModel, Field
from shapely.geometry.base import BaseGeometry

from actsmith.llm.client import Client
from actsmith.llm.question import NoAnswer, Question
from actsmith.screens.image.inputs.artwork import DATA
from actsmith.screens.image.inputs.cutouts import noun_phrase
from actsmith.screens.image.inputs.segments import Segment
from actsmith.screens.image.masks import deepest
from actsmith.screens.sources import Skipped

_MOST_WORDS = 10
# The marks that the model saw will not be in the screenshot.
_MARKS = re.compile(r"\b(?:outlin|magenta|highlight|region|caption)", re.I)


class Caption(BaseModel):
    caption: str = Field(max_length=80)


class Choice(BaseModel):
    region: int


@dataclass(frozen=True)
class Captioned:
    segments: list[Segment]
    refused: list[Skipped]


def caption(client: Client, name: str, photo: Image.Image, found: Sequence[Segment]) -> Captioned:
    """The second question sees the caption and every region, with no hint of which was meant."""
    shapes = [shapely.transform(each.shape, lambda xy: xy * photo.size) for each in found]
    # A model that always gives one number then passes at most one caption, and by chance.
    numbers = Random(name).sample(range(1, len(found) + 1), len(found))
    numbered = _jpeg(_numbered(photo, shapes, numbers))
    prompt, find = (DATA / "describe.txt").read_text(), Template((DATA / "find.txt").read_text())
    replies = client.ask_all(
        [Question(prompt, Caption, images=_views(photo, s), max_tokens=60) for s in shapes]
    )
    texts = ["" if isinstance(reply, NoAnswer) else _phrase(reply.caption) for reply in replies]
    usable = [at for at, text in enumerate(texts) if text and texts.count(text) == 1]
    asked = [
        Question(find.substitute(caption=texts[at]), Choice, images=[numbered], max_tokens=20)
        for at in usable
    ]
    choices = dict(zip(usable, client.ask_all(asked), strict=True))
    result = Captioned([], [])
    for at, segment in enumerate(found):
        last = choices.get(at, replies[at])
        agreed = isinstance(last, Choice) and last.region == numbers[at]
        result.segments.append(replace(segment, name=texts[at]) if agreed else segment)
        if not agreed:
            result.refused.append(_refusal(f"{name}#{at}", last, texts[at]))
    return result


def _refusal(item: str, last: Caption | Choice | NoAnswer, text: str) -> Skipped:
    if isinstance(last, NoAnswer):
        return Skipped(item, last.reason, last.detail)
    if isinstance(last, Caption):
        return Skipped(item, "unusable caption", last.caption)
    return Skipped(item, "the caption picks another region", text)


def _phrase(text: str) -> str:
    return "" if _MARKS.search(text) else noun_phrase(text, _MOST_WORDS)


def _views(photo: Image.Image, shape: BaseGeometry) -> list[bytes]:
    marked, mask = photo.copy(), Image.new("1", photo.size)
    for ring in _rings(shape):
        ImageDraw.Draw(marked).line(ring, "magenta", 4)
        ImageDraw.Draw(mask).polygon(ring, 1)
    alone = Image.composite(photo, Image.new("RGB", photo.size, "grey"), mask)
    return [_jpeg(marked), _jpeg(alone.crop(mask.getbbox()))]


def _numbered(
    photo: Image.Image, shapes: Sequence[BaseGeometry], numbers: Sequence[int]
) -> Image.Image:
    marked = photo.copy()
    draw, font = ImageDraw.Draw(marked), ImageFont.load_default(26)
    for shape, number in zip(shapes, numbers, strict=True):
        for ring in _rings(shape):
            draw.line(ring, "white", 2)
        spot, _ = deepest(shape)
        draw.text(spot, str(number), "white", font, "mm", stroke_width=3, stroke_fill="black")
    return marked


def _rings(shape: BaseGeometry) -> list[list[tuple[float, ...]]]:
    return [list(part.exterior.coords) for part in shapely.get_parts(shape)]


def _jpeg(image: Image.Image) -> bytes:
    encoded = io.BytesIO()
    image.save(encoded, "JPEG", quality=88)
    return encoded.getvalue()

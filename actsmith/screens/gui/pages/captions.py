"""Captions for unlabelled icons from a vision model, kept only if they lead back to the icon."""

import io
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from string import Template

from PIL import Image, ImageDraw, ImageFont, ImageOps
from pydantic import BaseModel, Field

from actsmith.llm.client import Client, account_of
from actsmith.llm.question import Question, Unavailable
from actsmith.screens.elements import Element
from actsmith.screens.gui.pages.icons import DATA
from actsmith.screens.gui.pages.sampling import is_fit
from actsmith.screens.plan import UNANSWERED
from actsmith.screens.scene import Scene

_MOST_CAPTIONS, _FEWEST_TILES, _MOST_TILES = 6, 8, 80
_TILE, _HEADING, _COLUMNS = 96, 28, 8
_PHRASE = re.compile(r"an? (?:[a-z][a-z'-]*,? ?){1,8}")
_SENTENCE = re.compile(r"\b(?:is|are|icon|caption|image|phrase)\b")


class Caption(BaseModel):
    caption: str = Field(max_length=80)


class Choice(BaseModel):
    number: int


def caption_icons(scene: Scene, elements: Sequence[Element], model: str) -> list[Element]:
    """The same elements, some with the trait `looks`."""
    visible = [element for element in elements if scene.exposure(element) > 0]
    icons = [element for element in visible if not element.text]
    pictures = Counter(icon.traits.get("icon") for icon in icons)
    unlabelled = [
        icon
        for icon in icons
        if is_fit(scene, icon) and icon.role == "icon" and not icon.name
        if pictures[icon.traits["icon"]] == 1
    ][:_MOST_CAPTIONS]
    # Among too few, a model that cannot see would often pick the right one.
    decoys = [element for element in visible if element.text][: max(0, _FEWEST_TILES - len(icons))]
    if not unlabelled or len(icons) > _MOST_TILES or len(icons) + len(decoys) < _FEWEST_TILES:
        return list(elements)
    context = scene.context
    client = Client(model, context.account or account_of(context.store, context.spec))
    kept = _confirmed(scene, client, _described(scene, client, unlabelled), [*icons, *decoys])
    context.counts["icon captions kept"] += len(kept)
    context.counts["icon captions refused"] += len(unlabelled) - len(kept)
    return [replace(e, traits={**e.traits, "looks": kept[e]}) if e in kept else e for e in elements]


def _described(scene: Scene, client: Client, icons: Sequence[Element]) -> dict[Element, str]:
    prompt = (DATA / "describe.txt").read_text()
    images = [_png(_tile(scene, icon, 3 * _TILE)) for icon in icons]
    replies = client.ask_all([Question(prompt, Caption, [each], max_tokens=40) for each in images])
    _note_busy(scene, replies)
    texts = [r.caption.strip(' ."').lower() if isinstance(r, Caption) else "" for r in replies]
    return {
        icon: text
        for icon, text in zip(icons, texts, strict=True)
        if _PHRASE.fullmatch(text) and not _SENTENCE.search(text) and texts.count(text) == 1
    }


def _confirmed(
    scene: Scene, client: Client, captions: dict[Element, str], rivals: list[Element]
) -> dict[Element, str]:
    """The second question sees a caption and every icon, with no hint of which was meant."""
    rng = Random(scene.context.provenance["url"])
    rng.shuffle(rivals)
    numbers = dict(zip(rivals, rng.sample(range(10, 100), len(rivals)), strict=True))
    sheet, prompt = _png(_sheet(scene, numbers)), Template((DATA / "find.txt").read_text())
    prompts = [prompt.substitute(caption=text) for text in captions.values()]
    replies = client.ask_all([Question(each, Choice, [sheet], max_tokens=20) for each in prompts])
    _note_busy(scene, replies)
    return {
        icon: text
        for (icon, text), reply in zip(captions.items(), replies, strict=True)
        if isinstance(reply, Choice) and reply.number == numbers[icon]
    }


def _note_busy(scene: Scene, replies: Sequence[object]) -> None:
    if any(isinstance(reply, Unavailable) for reply in replies):
        scene.context.counts[UNANSWERED] = 1


def _tile(scene: Scene, element: Element, side: int) -> Image.Image:
    box = element.box.inset(-1).overlap(scene.screen)
    left, top, right, bottom = (
        round(edge * scene.scale) for edge in (box.left, box.top, box.right, box.bottom)
    )
    crop = Image.fromarray(scene.pixels[top : bottom + 1, left : right + 1, ::-1])
    fitted = crop.crop((0, 0, min(crop.width, 4 * crop.height), min(crop.height, 4 * crop.width)))
    return ImageOps.pad(fitted, (side, side), Image.Resampling.LANCZOS, crop.getpixel((0, 0)))  # type: ignore[arg-type]


def _sheet(scene: Scene, numbers: dict[Element, int]) -> Image.Image:
    width, height = _TILE + 16, _TILE + _HEADING + 16
    sheet = Image.new("RGB", (width * _COLUMNS, height * -(-len(numbers) // _COLUMNS)), "white")
    draw, font = ImageDraw.Draw(sheet), ImageFont.load_default(22)
    for place, (element, number) in enumerate(numbers.items()):
        left, top = place % _COLUMNS * width + 8, place // _COLUMNS * height + 8
        draw.text((left, top), str(number), "black", font)
        sheet.paste(_tile(scene, element, _TILE), (left, top + _HEADING))
    return sheet


def _png(image: Image.Image) -> bytes:
    encoded = io.BytesIO()
    image.save(encoded, "PNG")
    return encoded.getvalue()

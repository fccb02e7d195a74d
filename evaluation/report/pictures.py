"""Pictures small enough to sit inside the page."""

import base64
import io
from dataclasses import dataclass

from PIL import Image

from actsmith.overlay import draw_trace
from actsmith.records.samples import Sample, as_pyautogui
from actsmith.store.store import Store

SIZE = (1280, 900)


@dataclass(frozen=True)
class Card:
    picture: str
    label: str
    instruction: str
    detail: str


def inline(image: Image.Image) -> str:
    image.thumbnail(SIZE)
    encoded = io.BytesIO()
    image.convert("RGB").save(encoded, "WEBP", quality=75, method=2)
    return f"data:image/webp;base64,{base64.b64encode(encoded.getvalue()).decode()}"


def sample_card(store: Store, sample: Sample) -> Card:
    with Image.open(store.path(sample.image)) as image:
        picture = inline(draw_trace(image, sample))
    return Card(picture, sample.operation, sample.instruction, as_pyautogui(sample.actions))

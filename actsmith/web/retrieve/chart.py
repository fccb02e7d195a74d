"""The small picture that a task stage shows beside its counts."""

import io
from collections import Counter
from collections.abc import Iterable
from urllib.parse import quote

from actsmith.store.store import Store

_BARS = 14
_WIDTH, _LABELS, _LINE = 640, 290, 24


def bar_chart(store: Store, title: str, items: Iterable[str]) -> str | None:
    """A stored PNG of how often each of the commonest items occurs."""
    from PIL import Image, ImageDraw, ImageFont

    bars = Counter(items).most_common(_BARS)
    if not bars:
        return None
    image = Image.new("RGB", (_WIDTH, _LINE * (len(bars) + 2)), "white")
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(14)
    draw.text((_LABELS, _LINE * 0.8), title, "black", font, anchor="lm")
    for line, (name, count) in enumerate(bars, start=2):
        middle = _LINE * (line - 0.1)
        end = _LABELS + (_WIDTH - _LABELS - 60) * count / bars[0][1]
        # Pillow's own font has only Latin letters.
        label = quote(name, safe=" /%:,'")[-40:]
        draw.text((_LABELS - 8, middle), label, "#333333", font, anchor="rm")
        draw.rectangle((_LABELS, middle - 8, end, middle + 8), "#4f6bed")
        draw.text((end + 6, middle), str(count), "#333333", font, anchor="lm")
    png = io.BytesIO()
    image.save(png, "PNG")
    return store.put(png.getvalue(), ".png")

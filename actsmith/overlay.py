"""Pictures of samples, with their regions and traces drawn on."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from actsmith.records.samples import Action, Point, Region, Sample

_TARGET, _BANNED, _TRACE = (0, 190, 70), (235, 40, 40), (255, 0, 170)


def draw_trace(image: Image.Image, sample: Sample) -> Image.Image:
    """A copy of the sample's screenshot: targets green, banned regions red, the trace magenta."""
    return draw_marks(image, sample.regions, sample.actions)


def draw_marks(
    image: Image.Image, regions: Sequence[Region], actions: Sequence[Action]
) -> Image.Image:
    picture = image.convert("RGB")
    draw = ImageDraw.Draw(picture, "RGBA")
    unit = max(1, round(max(picture.size) / 1400))
    for region in regions:
        colour = _TARGET if region.kind == "target" else _BANNED
        draw.polygon([(x, y) for x, y in region.polygon], (*colour, 60), (*colour, 255))
    for action in actions:
        if len(action.points) > 1:
            draw.line([(x, y) for x, y in action.points], (*_TRACE, 170), 2 * unit)
            _arrowhead(draw, action.points[-2], action.points[-1], 10 * unit)
    points = [point for action in actions for point in action.points]
    font = ImageFont.load_default(12 * unit)
    for number, (x, y) in enumerate(points, 1):
        draw.circle((x, y), 2 * unit, _TRACE)
        if number == 1:
            draw.circle((x, y), 12 * unit, outline=_TRACE, width=2 * unit)
        if len(points) > 2:
            place = (x + 5 * unit, y - 17 * unit)
            draw.text(place, str(number), _TRACE, font, stroke_width=unit, stroke_fill="white")
    return picture


def _arrowhead(draw: ImageDraw.ImageDraw, start: Point, tip: Point, size: float) -> None:
    heading = math.atan2(tip[1] - start[1], tip[0] - start[0])
    barbs = [
        (tip[0] - size * math.cos(heading + turn), tip[1] - size * math.sin(heading + turn))
        for turn in (-0.4, 0.4)
    ]
    draw.polygon([(tip[0], tip[1]), *barbs], (*_TRACE, 200))

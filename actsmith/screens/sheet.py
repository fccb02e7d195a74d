"""A contact sheet of fresh samples, for whoever is writing an operation.

Run `python -m actsmith.screens.sheet --help`.
"""

import json
import subprocess
import tempfile
import textwrap
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Annotated

import typer
from PIL import Image, ImageDraw, ImageFont

from actsmith.overlay import draw_trace
from actsmith.records.samples import Sample
from actsmith.screens.maker import Maker
from actsmith.screens.plan import make_plan
from actsmith.screens.rows import Rows
from actsmith.screens.spec import SynthSpec
from actsmith.store.store import Store

_TILE, _CAPTION, _COLUMNS = (660, 400), 56, 3


def contact_sheet(store: Store, samples: Sequence[Sample], *, zoom: bool = False) -> Image.Image:
    """Numbered tiles. With `zoom`, each shows only the surroundings of its trace."""
    width, height = _TILE[0] + 6, _TILE[1] + _CAPTION
    sheet = Image.new("RGB", (width * _COLUMNS, height * -(-len(samples) // _COLUMNS)), "#ffffe8")
    draw, font = ImageDraw.Draw(sheet), _caption_font()
    for number, sample in enumerate(samples):
        with Image.open(store.path(sample.image)) as image:
            tile = draw_trace(image, sample)
        tile = tile.crop(_surroundings(sample)) if zoom else tile
        tile.thumbnail(_TILE, Image.Resampling.LANCZOS)
        x, y = number % _COLUMNS * width, number // _COLUMNS * height
        sheet.paste(tile, (x, y))
        caption = textwrap.fill(f"{number}. {sample.instruction}", 88)
        draw.multiline_text((x + 4, y + tile.height + 2), caption, "black", font, spacing=0)
    return sheet


def _caption_font() -> ImageFont.FreeTypeFont:
    """One that has Chinese and Japanese too, where the machine has any."""
    found = subprocess.run(
        ["fc-match", "-f", "%{file}", ":lang=ja"], capture_output=True, text=True
    )
    return ImageFont.truetype(found.stdout, 14)


def _surroundings(sample: Sample) -> tuple[int, int, int, int]:
    xs, ys = zip(*sample.points, strict=True)
    zoom = max(1.2, (max(xs) - min(xs) + 300) / _TILE[0], (max(ys) - min(ys) + 200) / _TILE[1])
    width, height = min(sample.width, _TILE[0] * zoom), min(sample.height, _TILE[1] * zoom)
    left = min(max(0, (min(xs) + max(xs) - width) / 2), sample.width - width)
    top = min(max(0, (min(ys) + max(ys) - height) / 2), sample.height - height)
    return round(left), round(top), round(left + width), round(top + height)


def _print_summary(rows: Rows, seconds: float) -> None:
    count = len(rows.samples)
    print(f"{count} samples, {len(rows.scenes)} scenes, {count / seconds:.0f} samples/CPU-second")
    for name, made in Counter(sample.operation for sample in rows.samples).most_common():
        print(f"  {made / count:6.1%} {name}")
    causes = [(reject.item.partition("/")[2], reject.reason) for reject in rows.rejects]
    examples = dict(zip(causes, rows.rejects, strict=True))
    for cause, times in Counter(causes).most_common():
        example = examples[cause]
        print(f"  rejected {times}: {example.reason}; {example.item}: {example.detail}")


def main(
    modality: str,
    out: Path,
    scenes: int = 9,
    seed: int = 0,
    tiles: int = 9,
    kind: Annotated[str | None, typer.Option(help="Make only this kind of scene.")] = None,
    operation: Annotated[str | None, typer.Option(help="Show only this operation.")] = None,
    zoom: Annotated[bool, typer.Option(help="Crop each tile to its trace.")] = False,
    settings: Annotated[str, typer.Option(help="Further SynthSpec fields, as JSON.")] = "{}",
) -> None:
    """Make some scenes, print their operations and rejects, and draw samples into OUT."""
    with tempfile.TemporaryDirectory() as home:
        store = Store(home)
        spec = SynthSpec.parse(name=modality, seed=seed, **json.loads(settings))
        maker, rows = Maker(make_plan(store, spec)), Rows(store)
        started = time.process_time()
        for index in range(scenes):
            maker.add_scene(rows, index, kind)
        _print_summary(rows, time.process_time() - started)
        wanted = [sample for sample in rows.samples if operation in (None, sample.operation)]
        Random(seed).shuffle(wanted)
        one_a_scene = {sample.scene_id: sample for sample in wanted}.values()
        shown = [*one_a_scene, *(s for s in wanted if s not in one_a_scene)][:tiles]
        for number, sample in enumerate(shown):
            print(f"{number}. {sample.id} {sample.operation}: {sample.instruction}")
        if shown:
            contact_sheet(store, shown, zoom=zoom).save(out)


if __name__ == "__main__":
    typer.run(main)

"""Measures the synthesised samples in a store, without trusting the checks that made them.

    actsmith synth all --scenes 200
    python benchmarks/screen_quality.py --replays 1000 --crops 200

The OCR check needs tesseract.
"""

import io
import json
import os
import re
import subprocess
from collections import Counter, defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher
from random import Random
from typing import Annotated

import typer
from PIL import Image, ImageOps, ImageStat

from actsmith.records.samples import Point, Sample
from actsmith.scoring import passes
from actsmith.screens.audit import audit
from actsmith.screens.gui.pages.maker import audit_site
from actsmith.store.manifest import Manifest
from actsmith.store.store import Store
from actsmith.workers import Workers

# The keys under which a scene reports the text that a trace selected or clicked.
_TEXT_KEYS = ("selected_text", "cell_text")
_GUESSES, _JUDGED = 120, 400
_OCR_HEIGHT = 64


def main(
    home: Annotated[str | None, typer.Argument(help="By default, ACTSMITH_HOME.")] = None,
    replays: Annotated[int, typer.Option(help="Samples to replay, over all modalities.")] = 1000,
    crops: Annotated[int, typer.Option(help="Crops to read, for each modality.")] = 200,
    workers: int = 1,
) -> None:
    store, rng = Store(home), Random(0)
    manifests, everything = [*store.current("traces"), *store.current("page_samples")], []
    if not manifests:
        raise typer.BadParameter(f"{store.home} holds no samples. Run `actsmith synth` first.")
    for manifest in manifests:
        samples = list(store.rows(manifest, "samples", Sample))
        everything += _some(samples, 10_000, rng)
        print(f"\n{manifest.partition}: {len(samples)} samples; rejects {manifest.rejects}")
        _print_operations(samples, rng)
        _print_phrasings(samples, rng)
        chosen = _some(samples, -(-replays // len(manifests)), rng)
        _print_replays(store, manifest, chosen, Workers(workers))
        _print_ocr(store, _some([s for s in samples if _crop_box(s)], crops, rng))
    print("\nall modalities")
    _print_phrasings(everything, rng)


def _some(samples: Sequence[Sample], count: int, rng: Random) -> list[Sample]:
    return rng.sample(samples, min(count, len(samples)))


def _print_operations(samples: Sequence[Sample], rng: Random) -> None:
    by_operation = defaultdict(list)
    for sample in samples:
        by_operation[sample.operation].append(sample)
    print(f"  {len(by_operation)} operations; share, and the best fixed guess's score")
    for name, own in sorted(by_operation.items()):
        share, guess = len(own) / len(samples), _best_fixed_guess(own, rng)
        notes = " RARE" * (share < 0.02) + " GUESSABLE" * (guess >= 0.1)
        print(f"  {share:7.1%} {guess:6.1%}  {name}{notes}")


def _best_fixed_guess(samples: Sequence[Sample], rng: Random) -> float:
    """Tries gold traces, as shares of the screen, on half of the scenes, and scores the best on
    the other half. Then it swaps the halves."""
    scenes = sorted({sample.scene_id for sample in samples})
    if len(scenes) < 2:
        return float("nan")
    first = set(scenes[::2])
    halves = [[s for s in samples if (s.scene_id in first) == side] for side in (True, False)]
    verdicts: list[bool] = []
    for tried, held_out in (halves, halves[::-1]):
        guesses = [
            [(x / s.width, y / s.height) for x, y in s.points] for s in _some(tried, _GUESSES, rng)
        ]
        guesses.append([(0.5, 0.5)] * len(samples[0].points))
        judged = _some(tried, _JUDGED, rng)
        best = max(guesses, key=lambda guess: sum(_hits(guess, sample) for sample in judged))
        verdicts += [_hits(best, sample) for sample in held_out]
    return sum(verdicts) / len(verdicts)


def _hits(guess: Sequence[Point], sample: Sample) -> bool:
    return passes(sample.regions, [(x * sample.width, y * sample.height) for x, y in guess])


def _print_phrasings(samples: Sequence[Sample], rng: Random) -> None:
    chosen = _some(samples, 10_000, rng)
    print(f"  {len({s.phrasing for s in chosen})} distinct masked phrasings in {len(chosen)}")


def _print_replays(
    store: Store, manifest: Manifest, samples: Sequence[Sample], workers: Workers
) -> None:
    check = audit_site if manifest.asset == "page_samples" else audit
    failed = check(store, manifest, samples, workers)
    print(f"  random points in the regions: {len(samples) - len(failed)} of {len(samples)} succeed")
    operations = {sample.id: sample.operation for sample in samples}
    for reject in failed[:10]:
        print(f"    {reject.item} {operations[reject.item]}: {reject.detail}")


def _label(sample: Sample) -> str:
    checks = (c for c in json.loads(sample.effect) if c["test"] == "equals")
    return next((str(c["value"]) for c in checks if c["key"] in _TEXT_KEYS), "")


def _crop_box(sample: Sample) -> tuple[float, float, float, float] | None:
    """What the trace picks out, where that is one line of three or more Latin characters."""
    label = _label(sample)
    if not label.isascii() or len(_letters(label)) < 3 or len(sample.points) > 2:
        return None
    xs, ys = zip(*(point for region in sample.regions for point in region.polygon), strict=True)
    if len(sample.points) == 1:
        # A double click's region stops short of the word's last letter.
        if sample.actions[0].kind == "double_click":
            return None
        return min(xs) + 2, min(ys) + 2, max(xs) - 2, max(ys) - 2
    (left, top), (right, bottom) = sorted(sample.points)
    return (left - 1, min(ys) - 1, right + 1, max(ys) + 1) if top == bottom else None


def _print_ocr(store: Store, samples: Sequence[Sample]) -> None:
    if not samples:
        return
    verdicts: Counter[str] = Counter()
    for sample in samples:
        label, seen = _letters(_label(sample)), _letters(_read(store, sample))
        close = SequenceMatcher(None, label, seen).ratio() >= 0.8
        verdicts["exact" if label == seen else "close" if close else "different"] += 1
        if not close:
            print(f"    {sample.id}: labelled {label!r}, read {seen!r}")
    print(f"  OCR of {len(samples)} crops, by letters and digits: {dict(verdicts.most_common())}")


def _read(store: Store, sample: Sample) -> str:
    with Image.open(store.path(sample.image)) as image:
        crop = ImageOps.autocontrast(image.crop(_crop_box(sample)).convert("L"))
    crop = ImageOps.invert(crop) if ImageStat.Stat(crop).median[0] < 128 else crop
    crop = ImageOps.scale(crop, _OCR_HEIGHT / crop.height)
    encoded = io.BytesIO()
    ImageOps.expand(crop, 16, int(ImageStat.Stat(crop).median[0])).save(encoded, "PNG")
    return subprocess.run(
        ["tesseract", "stdin", "stdout", "--psm", "6"],
        input=encoded.getvalue(),
        capture_output=True,
        check=True,
        env=os.environ | {"OMP_THREAD_LIMIT": "1"},
    ).stdout.decode()


def _letters(text: str) -> str:
    return re.sub("[^a-z0-9]", "", text.lower())


if __name__ == "__main__":
    typer.run(main)

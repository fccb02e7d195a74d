"""A blind audit: someone solves fresh samples from picture and instruction, then sees the labels.

    python benchmarks/blind_audit.py draw MODALITY DIR SEED        writes DIR/blind/
    python benchmarks/blind_audit.py reveal DIR                    reads DIR/answers.jsonl

An answer is a line of {"id": "07", "points": [[x, y], ...]}, in pixels of the full picture.
"""

import json
from collections import Counter
from itertools import groupby, islice
from pathlib import Path
from random import Random

import typer
from PIL import Image
from pydantic import TypeAdapter

from actsmith.overlay import draw_marks
from actsmith.records.samples import Action, Sample
from actsmith.scoring import passes
from actsmith.screens.spec import SynthSpec
from actsmith.screens.stage import synthesise
from actsmith.store.store import Store
from actsmith.workers import Workers

app = typer.Typer(add_completion=False)
KEY = TypeAdapter(dict[str, Sample])


@app.command()
def draw(modality: str, folder: Path, seed: int, samples: int = 40) -> None:
    """One sample from each of as many scenes, with the operations taking turns."""
    store, rng = Store(folder / "store"), Random(seed)
    spec = SynthSpec(name=modality, scenes=samples + 4, seed=seed)
    traces = synthesise(store, spec, Workers(1)).traces.manifest
    drawn: Counter[str] = Counter()
    key = {}
    (folder / "blind").mkdir()
    scenes = groupby(store.rows(traces, "samples", Sample), lambda row: row.scene_id)
    for _, scene in islice(scenes, samples):  # The spare scenes stand in for any with no sample.
        sample = min(scene, key=lambda row: (drawn[row.operation], rng.random()))
        drawn[sample.operation] += 1
        name = f"{len(key):02}"
        key[name] = sample
        picture = folder / "blind" / f"{name}{Path(sample.image).suffix}"
        picture.hardlink_to(store.path(sample.image))
        print(f"{picture.name} ({sample.width}x{sample.height}): {sample.instruction}")
    (folder / "store" / "key.json").write_bytes(KEY.dump_json(key))


@app.command()
def reveal(folder: Path) -> None:
    """Score the answers, and draw each one and each label over the regions."""
    store = Store(folder / "store")
    lines = (folder / "answers.jsonl").read_text().splitlines()
    answers = {row["id"]: row["points"] for row in map(json.loads, lines)}
    (folder / "revealed").mkdir(exist_ok=True)
    for name, sample in KEY.validate_json((store.home / "key.json").read_bytes()).items():
        points = [(x, y) for x, y in answers[name]]
        traces = {"label": sample.actions, "answer": [Action("drag", points)]}
        with Image.open(store.path(sample.image)) as image:
            for kind, actions in traces.items():
                marked = draw_marks(image, sample.regions, actions)
                marked.save(folder / "revealed" / f"{name}-{kind}.png", compress_level=1)
        verdict = "agrees" if passes(sample.regions, points) else "DIFFERS"
        print(name, verdict, sample.operation, sample.id, "label:", sample.points[:4])


if __name__ == "__main__":
    app()

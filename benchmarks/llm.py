"""The model's path through synthesis.

python benchmarks/llm.py checker text gui --scenes 3
    With no model: how many right proposals are kept, and how many wrong ones.
python benchmarks/llm.py model openai/NAME gui --scenes 4
    A real model's yield, with each proposal. It uses the store, so that a rerun is free.
python benchmarks/llm.py vision openai/NAME
    Whether a model's reply depends on the picture that it is sent.
"""

import io
import json
import time
from collections import Counter, defaultdict
from random import Random
from typing import Annotated

import typer
from PIL import Image, ImageDraw
from pydantic import BaseModel, Field

from actsmith.llm.account import Account
from actsmith.llm.client import Client, account_of
from actsmith.llm.question import Question
from actsmith.scoring import passes
from actsmith.screens.llm.brief import Brief, as_draft
from actsmith.screens.llm.drafts import MOST_POINTS
from actsmith.screens.llm.judge import judge
from actsmith.screens.llm.landmarks import landmarks_of, with_ids
from actsmith.screens.maker import Maker
from actsmith.screens.plan import make_plan
from actsmith.screens.proposal import Proposal, points_of
from actsmith.screens.rows import Rows
from actsmith.screens.spec import SynthSpec
from actsmith.screens.verify import regions_of
from actsmith.store.store import Store

app = typer.Typer(add_completion=False, help=__doc__)


@app.command()
def checker(modalities: list[str], scenes: int = 3, seed: int = 0) -> None:
    """Drafts are the operations' own: as they are, and with another target's instruction."""
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for name in modalities:
        maker = Maker(make_plan(Store(), SynthSpec(name=name, seed=seed)))
        for index in range(scenes):
            with maker.open(index) as live:
                for operation in maker.operations(live.kind):
                    rng = Random(f"{seed}/{index}/{operation.name}")
                    _try_drafts(live.scene, operation, rng, tallies[operation.name])
    for name, tally in [*tallies.items(), ("all", sum(tallies.values(), Counter()))]:
        drafts = tally["right"] + tally["wrong"]
        print(
            f"{name:24} right kept {tally['right kept']}/{tally['right']}, "
            f"wrong kept {tally['wrong kept']}/{tally['wrong']}, "
            f"{tally['ms'] / max(drafts, 1):.0f} ms of CPU a draft"
        )


def _try_drafts(scene, operation, rng, tally) -> None:
    own = list(filter(None, (operation.propose(scene, rng) for _ in range(12))))
    if not own or len(points_of(own[0].trace)) > MOST_POINTS:
        return
    elements = with_ids(landmarks_of(scene))
    brief = Brief({operation.name: operation}, elements, [], 1)
    right = as_draft(operation.name, own[0], {e: name for name, e in elements.items()})
    drafts = {"right": right}
    for other in own[1:]:
        if not passes(regions_of(other.zones, 1), right.gestures(elements)[0].points):
            drafts["wrong"] = right.model_copy(update={"instruction": other.instruction.text})
    for kind, draft in drafts.items():
        start = time.process_time()
        tally[f"{kind} kept"] += isinstance(judge(scene, brief, draft, rng), Proposal)
        tally["ms"] += round(1000 * (time.process_time() - start))
        tally[kind] += 1


@app.command()
def model(
    llm: str,
    modality: str,
    scenes: int = 4,
    seed: int = 0,
    proposals: int = 8,
    elements: int = 120,
    operation: Annotated[list[str] | None, typer.Option()] = None,
) -> None:
    """Scenes go one at a time, which suits a model on a CPU."""
    store = Store()
    spec = SynthSpec(
        name=modality,
        seed=seed,
        llm=llm,
        samples_per_scene=proposals,
        llm_elements=elements,
        llm_operations=operation or [],
    )
    account, maker, rows = account_of(store, spec), Maker(make_plan(store, spec)), Rows(store)
    account.open()
    for index in range(scenes):
        maker.add_scenes(rows, [index])
    for sample in rows.samples:
        if "llm" in json.loads(sample.provenance):
            print("kept", sample.operation, sample.instruction, sample.points, sample.image)
    for reject in rows.rejects:
        print("rejected", reject.item, reject.reason, reject.detail)
    print(dict(rows.counts) | account.report().counts)


class Colour(BaseModel):
    colour: str = Field(max_length=20)


@app.command()
def vision(llm: str) -> None:
    client = Client(llm, Account(Store(), "vision benchmark"))
    client.account.open()
    for colour in ("red", "blue", "green"):
        picture, file = Image.new("RGB", (256, 256), "white"), io.BytesIO()
        ImageDraw.Draw(picture).ellipse((40, 40, 216, 216), colour)
        picture.save(file, "PNG")
        prompt = 'What colour is the circle? Reply in JSON, with the key "colour".'
        print(colour, "->", client.ask(Question(prompt, Colour, [file.getvalue()], 20)).colour)
    print(client.account.report().counts)


if __name__ == "__main__":
    app()

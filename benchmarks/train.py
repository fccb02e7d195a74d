"""Training speed against a plain loop, and the growth of sharding.

python benchmarks/train.py speed 4        screenshots, with 10 instructions each
python benchmarks/train.py shards 50000   samples, against ten times as many
"""

import argparse
import io
import random
import resource
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from PIL import Image, ImageDraw

from actsmith.records.samples import Action, Region, Sample
from actsmith.shards import shard_modality
from actsmith.store.manifest import Output
from actsmith.store.stage import Stage
from actsmith.store.store import Store
from actsmith.workers import Workers
from training.mixture import find_members
from training.spec import RecipeSpec

INSTRUCTIONS = 10


def samples(count: int, image_of: Callable[[int], str]) -> Iterator[Sample]:
    rng = random.Random(0)
    for number in range(count):
        scene = number // INSTRUCTIONS
        x, y = rng.uniform(0, 1800), rng.uniform(0, 1000)
        yield Sample(
            id=f"text-{number}",
            scene_id=f"text-{scene}",
            modality="text",
            operation="click",
            split="train",
            image=image_of(scene),
            width=1920,
            height=1080,
            instruction=f"Put the caret at the end of the line that starts with item {number}.",
            points=[(x, y)],
            actions=[Action("click", [(x, y)])],
            regions=[Region("target", [(x, y), (x + 9, y), (x + 9, y + 9), (x, y + 9)])],
            max_points=1,
            provenance="{}",
        )


def publish(store: Store, rows: Iterator[Sample]) -> None:
    chunks = iter(lambda: list(islice(rows, 2000)), [])
    output = Output.merge(store.table("samples", Sample, chunk) for chunk in chunks)
    Stage("traces", ("benchmarks/train.py",)).run(store, "text", lambda: output)


def publish_blank(store: Store, count: int) -> None:
    publish(store, samples(count, lambda scene: f"files/{scene:032x}.png"))


def screenshot(store: Store, scene: int) -> str:
    image, png = Image.new("RGB", (1920, 1080), "white"), io.BytesIO()
    ImageDraw.Draw(image).text((99, 99), f"Scene {scene}", "black", font_size=60)
    image.save(png, "PNG")
    return store.put(png.getvalue(), ".png")


def packed_seconds(store: Store, recipe: RecipeSpec) -> float:
    from training.loop import Trainer

    with store.scratch() as scratch:
        trainer = Trainer(store, recipe, find_members(store, recipe), scratch / "features")
        start = time.perf_counter()
        trainer.fit(scratch / "checkpoint")
        return time.perf_counter() - start


def plain_seconds(store: Store, recipe: RecipeSpec, rows: list[Sample]) -> float:
    """The usual recipe: one sample at a time through the processor, with the answer as text."""
    import torch
    from peft import LoraConfig, get_peft_model
    from transformers import AutoModelForImageTextToText, AutoProcessor

    from training.backbone import LORA_TARGETS
    from training.precision import frozen_dtype

    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    processor = AutoProcessor.from_pretrained(recipe.model, do_image_splitting=False)
    dtype = frozen_dtype(recipe.precision, device)
    model = AutoModelForImageTextToText.from_pretrained(recipe.model, dtype=dtype).to(device)
    model = get_peft_model(model, LoraConfig(r=recipe.lora_rank, target_modules=LORA_TARGETS))
    optimiser = torch.optim.AdamW(p for p in model.parameters() if p.requires_grad)
    start = time.perf_counter()
    for number, row in enumerate(rows, 1):
        content = [{"type": "image"}, {"type": "text", "text": row.instruction}]
        turn = [{"role": "user", "content": content}]
        answer = " {:.0f} {:.0f}".format(*row.points[0])
        text = processor.apply_chat_template(turn, add_generation_prompt=True) + answer
        with Image.open(store.path(row.image)) as image:
            inputs = processor(text=text, images=[image], return_tensors="pt").to(device)
        labels = inputs["input_ids"].clone()
        labels[:, : -len(processor.tokenizer.tokenize(answer))] = -100
        model(**inputs, labels=labels).loss.backward()
        if number % INSTRUCTIONS == 0:
            optimiser.step()
            optimiser.zero_grad()
    return time.perf_counter() - start


def speed(home: Path, screenshots: int) -> None:
    """One pass over the data, so the cache of vision features saves nothing."""
    store = Store(home)
    rows = list(samples(screenshots * INSTRUCTIONS, lambda scene: screenshot(store, scene)))
    publish(store, iter(rows))
    shard_modality(store, "text")
    recipe = RecipeSpec(name="speed", steps=screenshots, instructions=INSTRUCTIONS)
    packed, plain = packed_seconds(store, recipe), plain_seconds(store, recipe, rows)
    print(f"samples/s: packed {len(rows) / packed:.2f}, plain {len(rows) / plain:.2f}")
    print(f"ratio: {plain / packed:.1f}")


def shard_cost(store: Store) -> tuple[float, int]:
    """CPU seconds and peak memory of this process."""
    start = time.process_time()
    shard_modality(store, "text")
    return time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def shards(home: Path, count: int) -> None:
    costs = []
    for size in (count, 10 * count):
        store = Store(home / str(size))
        # A child inherits its parent's peak memory, so the parent must not make the samples.
        list(Workers(1).map(partial(publish_blank, store), [size]))
        [(seconds, memory)] = Workers(1).map(shard_cost, [store])
        print(f"{size} samples: {size / seconds:.0f} a CPU second, peak {memory // 1024} MB")
        costs.append((seconds / size, memory))
    small, large = costs
    print(f"ratios: time a sample {large[0] / small[0]:.2f}, memory {large[1] / small[1]:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("what", choices=["speed", "shards"])
    parser.add_argument("size", type=int)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        {"speed": speed, "shards": shards}[arguments.what](Path(folder), arguments.size)

"""Toy scenes of coloured squares, and a tiny random model with SmolVLM's architecture."""

import io
import random

from PIL import Image, ImageDraw

from actsmith.records.samples import Action, Region, Sample
from actsmith.store.stage import Stage
from training.spec import RecipeSpec

SIZE = (203, 117)
COLOURS = ("red", "green", "blue")


def scene(store, seed, split="train", modality="canvas", suffix=".png"):
    """Three squares in random places: a click on each, and a drag between two."""
    rng = random.Random(f"{modality}{seed}")
    image = Image.new("RGB", SIZE, "white")
    image.putpixel((0, 0), (255 - seed % 16, 255 - seed // 16 % 16, 255 - seed // 256 % 16))
    boxes = {}
    for colour, cell in zip(COLOURS, rng.sample(range(16), 3), strict=True):
        left, top = cell % 4 * SIZE[0] / 4 + 3, cell // 4 * SIZE[1] / 4 + 2
        boxes[colour] = (left, top, left + SIZE[0] / 4 - 6, top + SIZE[1] / 4 - 4)
        ImageDraw.Draw(image).rectangle(boxes[colour], colour)
    data = io.BytesIO()
    image.save(data, suffix[1:])
    stored = store.put(data.getvalue(), suffix)

    def sample(kind, instruction, *colours):
        corners = [boxes[colour] for colour in colours]
        points = [((a + c) / 2, (b + d) / 2) for a, b, c, d in corners]
        regions = [
            Region("target", [(a, b), (c, b), (c, d), (a, d)], rank if kind == "drag" else None)
            for rank, (a, b, c, d) in enumerate(corners, 1)
        ]
        return Sample(
            id=f"{modality}-{seed}-{'-'.join(colours)}",
            scene_id=f"{modality}-{seed}",
            modality=modality,
            operation=kind,
            split=split,
            image=stored,
            width=SIZE[0],
            height=SIZE[1],
            instruction=instruction,
            points=points,
            actions=[Action(kind, points)],
            regions=regions,
            max_points=len(points),
            provenance="{}",
        )

    clicks = [sample("click", f"Click {colour}", colour) for colour in COLOURS]
    return [*clicks, sample("drag", "Drag red to blue", "red", "blue")]


def scenes(store, count, modality="canvas"):
    """Of every ten scenes, one is for testing and one for validation."""
    splits = ["test", "validation", *["train"] * 8]
    return [row for seed in range(count) for row in scene(store, seed, splits[seed % 10], modality)]


def publish(store, samples, partition="canvas", asset="traces", table="samples"):
    stage = Stage(asset, ("actsmith/errors.py",))
    return stage.run(store, partition, lambda: store.table(table, Sample, samples), force=True)


def save_tiny_model(folder):
    """The real processor, with random weights that see 64 pixels as 4 by 4 patches."""
    import torch
    from transformers import AutoConfig, AutoModelForImageTextToText, AutoProcessor

    name = RecipeSpec(name="default").model
    config = AutoConfig.from_pretrained(name)
    small = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 2}
    config.vision_config.update({**small, "num_hidden_layers": 1, "image_size": 64})
    config.text_config.update(
        {**small, "num_hidden_layers": 2, "num_key_value_heads": 1, "head_dim": 16}
    )
    config.scale_factor = 2
    torch.manual_seed(0)
    AutoModelForImageTextToText.from_config(config).float().save_pretrained(folder)
    AutoProcessor.from_pretrained(name, image_seq_len=4).save_pretrained(folder)
    return str(folder)

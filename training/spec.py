"""The settings of one training run, and the YAML files that hold them."""

from pathlib import Path
from typing import Annotated, ClassVar, Literal

import yaml
from pydantic import Field

from actsmith.errors import ActsmithError
from actsmith.store.specs import Name, Spec

_BUNDLED = Path(__file__).parent / "recipes"

Weights = dict[Name, Annotated[float, Field(gt=0, le=1e6)]]


class RecipeSpec(Spec):
    kind: ClassVar = "recipes"
    noun: ClassVar = "recipe"
    remedy: ClassVar = "actsmith train RECIPE.yaml"

    model: str = Field(
        "HuggingFaceTB/SmolVLM-256M-Instruct",
        min_length=1,
        description="A Hugging Face name or a folder, of the Idefics3 architecture.",
    )
    modalities: Weights | None = Field(
        None, description="Modalities and their weights. Unset: each that has shards, at 1."
    )
    sites: Weights | None = Field(
        None, description="Sites and their weights. Unset: all that have shards share a 1."
    )
    steps: int = Field(1000, ge=1, le=100_000_000, description="How many optimiser steps.")
    screenshots_per_step: int = Field(1, ge=1, le=8192, description="The size of a batch.")
    instructions: int = Field(
        8, ge=1, le=64, description="The most instructions packed behind one screenshot."
    )
    max_screenshots: int | None = Field(
        None,
        ge=1,
        le=1_000_000_000,
        description="The most distinct screenshots, shared out by weight. Unset: all.",
    )
    tiles: int = Field(1, ge=1, le=36, description="The most vision tiles for one screenshot.")
    decoder_layers: int | None = Field(
        None, ge=1, le=1000, description="Run only this many first decoder layers. Unset: all."
    )
    max_points: int = Field(32, ge=1, le=256, description="The most points in a prediction.")
    lora_rank: int = Field(16, ge=1, le=512, description="The rank of the LoRA adapters.")
    learning_rate: float = Field(3e-4, gt=0, le=1, description="The adapters' peak rate.")
    head_learning_rate: float = Field(1e-3, gt=0, le=1, description="The head's peak rate.")
    warmup: float = Field(0.05, ge=0, le=1, description="The share of steps that reach the peak.")
    weight_decay: float = Field(0.01, ge=0, le=1, description="AdamW's weight decay.")
    clip: float = Field(1.0, gt=0, le=1000, description="The largest gradient norm.")
    validate_every: int = Field(100, ge=1, le=100_000_000, description="Steps between validations.")
    validation_screenshots: int = Field(
        20, ge=1, le=100_000, description="How many screenshots choose the best checkpoint."
    )
    precision: Literal["auto", "fp32", "bf16"] = Field(
        "auto", description="Of the frozen weights. auto is bf16 only where it is native."
    )
    seed: int = Field(0, ge=0, lt=2**32, description="Seeds the weights and the order of data.")


def bundled_recipes() -> list[str]:
    return sorted(path.stem for path in _BUNDLED.glob("*.yaml"))


def load_recipe(source: str | Path) -> RecipeSpec:
    """A bundled recipe by name, or a YAML file, whose stem names it unless it has a `name`."""
    path = _BUNDLED / f"{source}.yaml" if source in bundled_recipes() else Path(source).expanduser()
    try:
        values = yaml.safe_load(path.read_bytes())
    except OSError as error:
        raise ActsmithError(
            f"There is no recipe '{source}' ({error.strerror}). "
            f"Name a YAML file or one of: {', '.join(bundled_recipes())}."
        ) from error
    except yaml.YAMLError as error:
        raise ActsmithError(f"{path} is not valid YAML: {error}. Mend it.") from error
    if not isinstance(values, dict):
        raise ActsmithError(
            f"{path} holds no settings. Write one on each line, as in 'steps: 100'."
        )
    return RecipeSpec.parse(**{"name": path.stem} | {str(key): values[key] for key in values})

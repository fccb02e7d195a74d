"""The settings of one modality's synthesis."""

from typing import Annotated, ClassVar

from pydantic import Field, field_validator

from actsmith.llm.account import DEFAULT_BUDGET, UNPRICED_TOKENS_PER_DOLLAR
from actsmith.screens.registry import modalities
from actsmith.store.specs import Spec

# Work is named by what these hold, and not by where they are.
PLACES = ("fonts", "backgrounds", "texts", "tables", "photos", "cutouts", "urls", "warcs")


class SynthSpec(Spec):
    kind: ClassVar = "modalities"
    noun: ClassVar = "modality"
    remedy: ClassVar = "actsmith synth MODALITY --scenes N"

    scenes: int = Field(200, ge=1, le=10_000_000, description="How many scenes to render.")
    seed: int = Field(0, ge=0, lt=2**63, description="The same seed gives the same samples.")
    samples_per_scene: int = Field(
        16, ge=1, le=16, description="The most samples to keep from one screenshot."
    )
    llm: str | None = Field(
        None, min_length=1, description="A litellm model that proposes further instructions."
    )
    vision: str | None = Field(
        None, min_length=1, description="A vision model that captions icons and photo regions."
    )
    llm_operations: list[str] = Field(
        [], description="The operations that `llm` writes. Leave it empty for all of them."
    )
    llm_elements: int = Field(
        120, ge=1, le=1000, description="About how many of a scene's elements `llm` is shown."
    )
    llm_budget: float = Field(
        DEFAULT_BUDGET,
        ge=0,
        le=1_000_000,
        description="The most US dollars that one run spends on models. Where a model's price is "
        f"unknown, a dollar is {UNPRICED_TOKENS_PER_DOLLAR:,} tokens.",
    )
    fonts: list[str] = Field([], description="Folders of your own TTF, OTF or TTC fonts.")
    backgrounds: list[str] = Field(
        [], description="Folders of pictures, for wallpapers and behind text."
    )
    texts: list[str] = Field([], description="text: folders of UTF-8 prose and source code.")
    tables: list[str] = Field([], description="table: folders of CSV, xlsx or HTML tables.")
    rethemed_tables: int = Field(
        20, ge=0, le=200_000, description="table: how many seed tables `llm` rewrites, one a call."
    )
    photos: list[str] = Field(
        [], description="image: folders of photos, bare or with COCO or SA-1B annotations."
    )
    cutouts: list[str] = Field(
        [], description="image: folders of transparent PNGs, each named after what it shows."
    )
    urls: list[str] = Field([], description="gui: files that list page addresses, one a line.")
    warcs: list[str] = Field([], description="gui: WARC files, or folders of them.")
    page_languages: list[Annotated[str, Field(pattern="^[a-z]{2,3}$")]] = Field(
        ["en"], description="gui: the languages to keep from `urls` and `warcs`. Empty: all."
    )
    block_other_hosts: bool = Field(
        False, description="gui: a page of `urls` loads nothing from another host."
    )
    allow_hosts: list[str] = Field(
        [],
        max_length=200,
        description="gui: hosts that `urls` may reach though they are private or blocked, each as "
        "an address such as http://10.0.0.5:8080.",
    )

    @field_validator("name")
    @classmethod
    def _is_a_modality(cls, name: str) -> str:
        if name not in modalities():
            raise ValueError(f"'{name}' is not a modality; use one of {', '.join(modalities())}")
        return name

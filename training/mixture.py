"""Which shards a recipe reads, and the seeded stream of screenshots drawn from them."""

import logging
import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, islice, zip_longest

from actsmith.errors import ActsmithError
from actsmith.records.samples import Sample
from actsmith.shards import MODALITY_STAGE, SITE_STAGE
from actsmith.store.manifest import Manifest
from actsmith.store.store import Store
from actsmith.store.tables import from_parquet
from actsmith.web.spec import SiteSpec
from training.spec import RecipeSpec

log = logging.getLogger(__name__)

Pack = list[Sample]
"""Samples of one screenshot."""


@dataclass(frozen=True)
class Member:
    shards: Manifest
    weight: float


def find_members(store: Store, recipe: RecipeSpec) -> list[Member]:
    """The last good shards of what the recipe names. A member without any is left out."""
    sites, unready_sites = _members(store, SITE_STAGE.asset, recipe.sites)
    if recipe.sites is None:  # Else many small sites would crowd out the modalities.
        sites = [Member(site.shards, 1 / len(sites)) for site in sites]
    modalities, unready = _members(store, MODALITY_STAGE.asset, recipe.modalities)
    if not modalities + sites:
        raise ActsmithError(
            f"Recipe '{recipe.name}' has no shards to train on. "
            "Make some with: actsmith synth MODALITY --scenes N"
        )
    for name in unready + unready_sites:
        log.warning("'%s' has no training shards, so it is left out.", name)
    return modalities + sites


def _members(
    store: Store, asset: str, weights: dict[str, float] | None
) -> tuple[list[Member], list[str]]:
    """The members that have training samples, and the names of those that have none."""
    if weights is None:
        weights = {manifest.partition: 1.0 for manifest in store.current(asset)}
        if asset == SITE_STAGE.asset:
            weights |= dict.fromkeys(store.spec_names(SiteSpec), 1.0)
    members, unready = [], []
    for name, weight in sorted(weights.items()):
        shards = store.manifest(asset, name)
        if shards is not None and shards.rows("train"):
            members.append(Member(shards, weight))
        else:
            unready.append(name)
    return members, unready


def training_packs(store: Store, members: list[Member], recipe: RecipeSpec) -> Iterator[Pack]:
    """An endless stream. A member's weight is its share of the screenshots."""
    rng = random.Random(recipe.seed)
    weights = [member.weight for member in members]
    streams = []
    for member in members:
        most = recipe.max_screenshots
        share = most and max(1, round(most * member.weight / sum(weights)))
        streams.append(_epochs(store, member.shards, share, rng))
    while True:
        pack = next(rng.choices(streams, weights)[0])
        yield rng.sample(pack, min(len(pack), recipe.instructions))


def validation_packs(store: Store, members: list[Member], recipe: RecipeSpec) -> list[Pack]:
    """The same packs at every validation, from each member in turn."""
    streams = [_packs(store.rows(member.shards, "validation", Sample)) for member in members]
    packs = (pack[: recipe.instructions] for turn in zip_longest(*streams) for pack in turn if pack)
    return list(islice(packs, recipe.validation_screenshots))


def _epochs(store: Store, shards: Manifest, most: int | None, rng: random.Random) -> Iterator[Pack]:
    """One shard is in memory at a time. Shards are shuffled, so their start is a fair subset."""
    files = shards.tables["train"].files
    taken: dict[str, int | None] = dict.fromkeys(files)
    if most is not None:
        taken = {}
        for file in files:
            if most > 0:
                taken[file] = most
                most -= sum(1 for _ in _read(store, file, most))
    while True:
        for file in rng.sample(list(taken), len(taken)):
            packs = list(_read(store, file, taken[file]))
            rng.shuffle(packs)
            yield from packs


def _read(store: Store, file: str, most: int | None) -> Iterator[Pack]:
    return islice(_packs(from_parquet(Sample, store.path(file))), most)


def _packs(samples: Iterator[Sample]) -> Iterator[Pack]:
    return (list(pack) for _, pack in groupby(samples, key=lambda sample: sample.image))

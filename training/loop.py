"""The training loop."""

import logging
import math
from dataclasses import replace
from itertools import islice
from pathlib import Path
from statistics import fmean

import torch
from accelerate import Accelerator
from accelerate.utils import set_seed
from torch import Tensor

from actsmith.errors import ActsmithError
from actsmith.progress import progress
from actsmith.records.scores import Loss
from actsmith.scoring import passes, summarise
from actsmith.store.store import Store
from training.features import FeatureCache, Features
from training.grounder import Grounder
from training.mixture import Member, Pack, training_packs, validation_packs
from training.spec import RecipeSpec

log = logging.getLogger(__name__)


class Trainer:
    def __init__(
        self, store: Store, recipe: RecipeSpec, members: list[Member], feature_folder: Path
    ) -> None:
        set_seed(recipe.seed)
        self.store, self.recipe = store, recipe
        self.packs = training_packs(store, members, recipe)
        self.held_out = validation_packs(store, members, recipe)
        self.accelerator = Accelerator()
        self.model = Grounder(recipe)
        self.cache = FeatureCache(feature_folder, self.model.backbone.encode)
        self.optimiser = _optimiser(self.model, recipe)
        self.schedule = torch.optim.lr_scheduler.LambdaLR(self.optimiser, self._rate)
        self.history: list[Loss] = []

    def fit(self, checkpoint: Path) -> Loss:
        """Train, leave the step with the least validation loss in `checkpoint`, and return it."""
        if not self.held_out:
            log.warning("The shards have no validation samples, so the last step is kept.")
        recipe = self.recipe
        self.history = [self._validated(Loss(step=0, samples=0))]
        best, least = self.history[0], math.inf
        with progress(f"Training {recipe.name}", recipe.steps, "steps") as bar:
            for step in range(1, recipe.steps + 1):
                row = self._step(step, list(islice(self.packs, recipe.screenshots_per_step)))
                if step % recipe.validate_every == 0 or step == recipe.steps:
                    row = self._validated(row)
                    if (row.validation_loss or 0) <= least:
                        best, least = row, row.validation_loss or 0
                        self.model.save(checkpoint)
                self.history.append(row)
                bar.set_postfix(loss=f"{row.loss:.2f}", refresh=False)
                bar.update()
        return best

    def _step(self, step: int, batch: list[Pack]) -> Loss:
        self.model.train()
        samples = sum(map(len, batch))
        total = 0.0
        for pack in batch:
            loss = self._losses(pack, step).sum() / samples
            self.accelerator.backward(loss)
            total += loss.item()
        trained = [p for group in self.optimiser.param_groups for p in group["params"]]
        norm = self.accelerator.clip_grad_norm_(trained, self.recipe.clip)
        _require_finite(norm, "gradient", f"step {step}")
        self.optimiser.step()
        self.schedule.step()
        self.optimiser.zero_grad()
        return Loss(step=step, samples=self.history[-1].samples + samples, loss=total)

    @torch.no_grad()
    def _validated(self, row: Loss) -> Loss:
        if not self.held_out:
            return row
        self.model.eval()
        losses, verdicts = [], []
        for pack in self.held_out:
            losses += self._losses(pack, row.step).tolist()
            answers = self.model.decode(self._features(pack), [s.instruction for s in pack])
            verdicts += [
                (sample.modality, passes(sample.regions, points, exact=True))
                for sample, points in zip(pack, answers, strict=True)
            ]
        accuracy = summarise(verdicts).overall
        return replace(row, validation_loss=fmean(losses), validation_accuracy=accuracy)

    def _losses(self, pack: Pack, step: int) -> Tensor:
        instructions = [sample.instruction for sample in pack]
        losses = self.model(self._features(pack), instructions, [sample.points for sample in pack])
        _require_finite(losses.sum(), "loss", f"step {step}, on scene {pack[0].scene_id}")
        return losses

    def _features(self, pack: Pack) -> Features:
        return self.cache.get(self.store.path(pack[0].image))

    def _rate(self, done: int) -> float:
        """A linear rise to the peak, then a linear fall."""
        steps = self.recipe.steps
        rising = max(1, round(self.recipe.warmup * steps))
        return min((done + 1) / rising, (steps - done) / (steps - rising + 1))


def _optimiser(model: Grounder, recipe: RecipeSpec) -> torch.optim.Optimizer:
    adapters = [weights for weights in model.backbone.parameters() if weights.requires_grad]
    groups = [
        {"params": adapters, "lr": recipe.learning_rate},
        {"params": list(model.head.parameters()), "lr": recipe.head_learning_rate},
    ]
    return torch.optim.AdamW(groups, weight_decay=recipe.weight_decay, fused=True)


def _require_finite(value: Tensor, name: str, place: str) -> None:
    if not value.isfinite():
        raise ActsmithError(
            f"The {name} is {value.item()} at {place}. Any earlier checkpoint is kept. "
            "Lower the recipe's learning rates, or set its precision to fp32."
        )

"""Shards and a recipe to `checkpoints`."""

from statistics import fmean

from actsmith.records.scores import Loss
from actsmith.store.manifest import Output, Published
from actsmith.store.stage import Stage
from actsmith.store.store import Store
from training.mixture import Member, find_members
from training.spec import RecipeSpec

STAGE = Stage("checkpoints", ("training/*.py",))


def train(store: Store, recipe: RecipeSpec) -> Published:
    """Publish the table `losses`, and `files["checkpoint"]`: a folder for `Grounder.load`."""
    members = find_members(store, recipe)
    return STAGE.run(
        store,
        recipe.name,
        lambda: _train(store, recipe, members),
        settings=recipe,
        inputs=[member.shards for member in members],
    )


def _train(store: Store, recipe: RecipeSpec, members: list[Member]) -> Output:
    # These load torch and matplotlib, which a reused checkpoint does not need.
    from training.curve import draw_curve
    from training.loop import Trainer

    with store.scratch() as scratch:
        trainer = Trainer(store, recipe, members, scratch / "features")
        best = trainer.fit(scratch / "checkpoint")
        checkpoint = store.adopt(scratch / "checkpoint")
    return store.table("losses", Loss, trainer.history) + Output(
        files={"checkpoint": [checkpoint]},
        counts={"members": len(members), **_counts(trainer.history, best)},
        picture=store.put(draw_curve(trainer.history, best), ".png"),
    )


def _counts(history: list[Loss], best: Loss) -> dict[str, int | float]:
    losses = [row.loss for row in history if row.loss is not None]
    tenth = max(1, len(losses) // 10)
    figures = {
        "steps": len(losses),
        "samples_seen": history[-1].samples,
        "first_loss": fmean(losses[:tenth]),
        "last_loss": fmean(losses[-tenth:]),
        "best_step": best.step,
        "validation_loss": best.validation_loss,
        "validation_accuracy": best.validation_accuracy,
    }
    return {name: round(value, 4) for name, value in figures.items() if value is not None}

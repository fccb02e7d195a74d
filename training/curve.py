"""The picture of a run's losses."""

import io

import numpy as np
from matplotlib.figure import Figure

from actsmith.records.scores import Loss


def draw_curve(history: list[Loss], best: Loss) -> bytes:
    """A PNG of the training and validation losses."""
    figure = Figure(figsize=(7, 3.6), dpi=100, layout="constrained")
    axes = figure.subplots()
    steps, losses = np.array([(row.step, row.loss) for row in history if row.loss is not None]).T
    axes.plot(steps, losses, color="tab:blue", alpha=0.25, linewidth=0.8)
    spans = np.array_split(np.stack([steps, losses], 1), max(1, min(len(steps) // 5, 50)))
    axes.plot(*np.array([span.mean(0) for span in spans]).T, color="tab:blue", label="training")
    checked = [(r.step, r.validation_loss) for r in history if r.validation_loss is not None]
    if checked:
        axes.plot(*np.array(checked).T, "o-", color="tab:orange", label="validation")
    axes.axvline(best.step, color="grey", linestyle=":", label="checkpoint kept")
    axes.set(xlabel="step", ylabel="loss")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    png = io.BytesIO()
    figure.savefig(png, format="png")
    return png.getvalue()

"""Click the part that shows of a shape that lies under another."""

from random import Random

from actsmith.screens.canvas.colours import redmean
from actsmith.screens.canvas.figure import Figure
from actsmith.screens.canvas.naming import Name, name_figure
from actsmith.screens.canvas.regions import click_on
from actsmith.screens.canvas.scene import CanvasScene
from actsmith.screens.proposal import Proposal
from actsmith.screens.registry import operation


@operation("slide", "whiteboard", weight=2)
def select_covered(scene: CanvasScene, rng: Random) -> Proposal | None:
    covered = [figure for figure in scene.unselected if scene.covered[figure.id]]
    if not covered:
        return None
    lower = rng.choice(covered)
    later = scene.figures[scene.figures.index(lower) + 1 :]
    upper = rng.choice([figure for figure in _touching(scene, lower) if figure in later])
    own, cover = name_figure(scene, lower, rng), name_figure(scene, upper, rng)
    if cover is None or not _edge_shows(upper, lower):
        return None
    # "The shape behind it" needs no other name, if there is only one.
    if len(_touching(scene, upper)) == 1 and (own is None or rng.random() < 0.5):
        return click_on(scene, lower, scene.say(rng, "select_behind", b=cover.phrase), cover)
    if own is None:
        return None
    said = scene.say(rng, "select_covered", a=own.phrase, b=cover.phrase)
    return click_on(scene, lower, said, Name(said, [*own.readings, *cover.readings]))


def _touching(scene: CanvasScene, figure: Figure) -> list[Figure]:
    return [f for f in scene.figures if f is not figure and f.area.dwithin(figure.area, 3)]


def _edge_shows(upper: Figure, lower: Figure) -> bool:
    """Whether a person can see which of the two is in front."""
    return bool(upper.paint and lower.paint and redmean(upper.paint.outline, lower.paint.fill) > 80)

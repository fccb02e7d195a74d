"""Click a shape, or a bar of a chart, to select it."""

from random import Random

from actsmith.screens.canvas.charts import BarScene
from actsmith.screens.canvas.kinds import WITH_POINTER
from actsmith.screens.canvas.naming import Name, name_figure
from actsmith.screens.canvas.regions import click_on
from actsmith.screens.canvas.scene import CanvasScene
from actsmith.screens.elements import Described
from actsmith.screens.proposal import Proposal
from actsmith.screens.registry import operation

_PLAINLY_TALLER = 12


@operation(*WITH_POINTER, "bar_chart")
def select_shape(scene: CanvasScene, rng: Random) -> Proposal | None:
    if isinstance(scene, BarScene):
        return _select_bar(scene, rng)
    figure = rng.choice(scene.unselected)
    name = name_figure(scene, figure, rng, alone=True)
    if name is None:
        return None
    return click_on(scene, figure, scene.say(rng, "select_shape", a=name.phrase), name)


def _select_bar(scene: BarScene, rng: Random) -> Proposal:
    bar = rng.choice(scene.bars)
    leads = [
        other.figure.box.top - bar.figure.box.top
        for other in scene.bars
        if other is not bar and other.series == bar.series
    ]
    tallest, shortest = min(leads) > _PLAINLY_TALLER, max(leads) < -_PLAINLY_TALLER
    rule = "bar_tallest" if tallest else "bar_shortest" if shortest else "bar_for"
    noun = scene.phrase(rng, "series_bar" if bar.series else "only_bar", series=bar.series)
    phrase = scene.phrase(rng, rule, bar=noun, category=bar.category.text)
    readings = [Described({"id": bar.category.id})]
    readings += [Described({"role": "chart_text", "text": bar.series})] if bar.series else []
    said = scene.say(rng, "select_bar", a=phrase)
    return click_on(scene, bar.figure, said, Name(phrase, readings))

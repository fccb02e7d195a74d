from collections.abc import Sequence
from random import Random

from actsmith.screens.effects import equals
from actsmith.screens.elements import Described, Element
from actsmith.screens.geometry import Box
from actsmith.screens.grammar import Phrase
from actsmith.screens.image.arrange import ArrangeScene
from actsmith.screens.proposal import Proposal, drag, target
from actsmith.screens.qt.widgets import box_of
from actsmith.screens.registry import operation

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


@operation("arrange")
def reorder_layers(scene: ArrangeScene, rng: Random) -> Proposal | None:
    rows = [element for element in scene.elements if element.role == "layer"]
    source, gap = rng.randrange(len(rows)), rng.randint(0, len(rows))
    if scene.panel is None or gap in (source, source + 1):
        return None
    order = [row.text for row in rows]
    order.insert(gap - (gap > source), order.pop(source))
    row, panel, last = rows[source], box_of(scene.panel), gap == len(rows)
    # A row goes into the gap that is nearest the pointer, or last if it is let go below them all.
    top = rows[gap - 1].box.centre.y if gap else panel.top
    bottom = panel.bottom if last else rows[gap].box.centre.y - 1
    # Qt takes the outermost pixel of a row to be beside it.
    zone = Box(panel.left + 1, top, panel.right - 1, bottom)
    line = rows[-1].box.bottom - 4 if last else max(rows[gap].box.top, panel.top + 5)
    layer, reading = _refer(scene, rows, source, rng)
    readings, slots = [reading], {"layer": layer}
    if gap in (0, len(rows)) and rng.random() < 0.7:
        rule = "layer_to_bottom" if last else "layer_to_top"
    else:
        above = not last and (gap == 0 or rng.random() < 0.5)
        rule = "layer_above" if above else "layer_below"
        slots["other"], reading = _refer(scene, rows, gap if above else gap - 1, rng)
        readings.append(reading)
    start = row.box.at(0.6, 0.5)
    return Proposal(
        instruction=scene.say(rng, rule, **slots),
        trace=[drag(start, start._replace(y=line))],
        zones=[target(row.box, 1), target(zone, 2)],
        effect=[equals("layer_order", order)],
        readings=readings,
        slack=3,
    )


def _refer(
    scene: ArrangeScene, rows: Sequence[Element], at: int, rng: Random
) -> tuple[Phrase, Described]:
    row, chance = rows[at], rng.random()
    pictured = Described({"role": "layer", "shows": row.traits["shows"]})
    if chance < 0.25 and row.traits["shows"] and scene.unique(pictured):
        return scene.phrase(rng, "layer.pictured", name=row.traits["shows"]), pictured
    if chance < 0.4 and at < len(_ORDINALS):
        counted = Described({"role": "layer", "position": at})
        return scene.phrase(rng, "layer.counted", ordinal=_ORDINALS[at]), counted
    return scene.phrase(rng, "layer", label=row.text), Described(
        {"role": "layer", "text": row.text}
    )

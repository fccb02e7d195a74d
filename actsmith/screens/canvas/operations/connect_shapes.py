"""Drag a connector from one shape to another, or between two of their connection points."""

from random import Random

from actsmith.screens.canvas.figure import PORT_REACH, SIDES, Figure
from actsmith.screens.canvas.naming import name_figure
from actsmith.screens.canvas.regions import disc
from actsmith.screens.canvas.scene import CanvasScene
from actsmith.screens.effects import equals
from actsmith.screens.graphics.paths import area_targets
from actsmith.screens.proposal import Proposal, drag
from actsmith.screens.registry import operation


@operation("wiring")
def connect_shapes(scene: CanvasScene, rng: Random) -> Proposal | None:
    source, sink = rng.choice(scene.figures), rng.choice(scene.figures)
    linked = any({link.source, link.sink} == {source, sink} for link in scene.drawing.links)
    if source is sink or linked or source.shape.is_line or sink.shape.is_line:
        return None
    first, second = name_figure(scene, source, rng), name_figure(scene, sink, rng)
    if first is None or second is None:
        return None
    readings, effect = [*first.readings, *second.readings], [equals("joined", [source.id, sink.id])]
    if source.ports and rng.random() < 0.55:
        out, into = _pick_side(source, sink, rng), _pick_side(sink, source, rng)
        start, end = source.ports[out], sink.ports[into]
        ports = {"out": scene.phrase(rng, out), "into": scene.phrase(rng, into)}
        said = scene.say(rng, "connect_ports", a=first.phrase, b=second.phrase, **ports)
        zones = [disc(start, 1, PORT_REACH), disc(end, 2, PORT_REACH)]
        effect.append(equals("ports", [out, into]))
    else:
        start, end = scene.aim(source), scene.aim(sink)
        said = scene.say(rng, "connect_shapes", a=first.phrase, b=second.phrase)
        zones = [*area_targets(scene.free_part(source), 1), *area_targets(scene.free_part(sink), 2)]
    return Proposal(said, [drag(start, end)], zones, effect, readings, slack=4)


def _pick_side(own: Figure, other: Figure, rng: Random) -> str:
    """One that does not face away from the other."""
    here, there = own.box.centre, other.box.centre
    towards = {
        s: dx * (there.x - here.x) + dy * (there.y - here.y) for s, (dx, dy) in SIDES.items()
    }
    return rng.choice([side for side, lead in towards.items() if lead > -20])

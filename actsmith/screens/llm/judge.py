"""Turns one of a model's drafts into a proposal for the verifier, or into a fault."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from actsmith.screens.elements import Element
from actsmith.screens.llm.arithmetic import Unreadable
from actsmith.screens.llm.brief import Brief
from actsmith.screens.llm.drafts import Draft
from actsmith.screens.llm.landmarks import touches
from actsmith.screens.llm.witness import find_witness
from actsmith.screens.llm.wording import Wording, as_phrase, versions
from actsmith.screens.proposal import Gesture, Proposal, points_of
from actsmith.screens.scene import Scene
from actsmith.screens.verify import Fault


def judge(scene: Scene, brief: Brief, draft: Draft, rng: Random) -> Proposal | Fault:
    """A proposal has the model's words and trace, and its witness's regions and effect."""
    try:
        trace = draft.gestures(brief.elements)
    except Unreadable as error:
        return Fault("the model's trace is unreadable", str(error)[:200])
    if fault := _check_intent(scene, brief, draft, trace):
        return fault
    is_click = [gesture.kind for gesture in trace] == ["click"]
    target = _target(brief, draft, trace)
    wordings = [Wording(text, target, is_click) for text in versions(draft.instruction)]
    found = find_witness(scene, brief.operations[draft.operation], trace, wordings, rng)
    if found.witness is not None:
        return replace(found.witness, instruction=as_phrase(found.instruction), trace=trace)
    detail = f"{draft.trace} at {', '.join(draft.points.values())}"[:200]
    if found.holds_trace:
        return Fault("the model's words are not shown to mean its trace", detail)
    return Fault("the model's trace is not that operation", detail)


def _check_intent(
    scene: Scene, brief: Brief, draft: Draft, trace: Sequence[Gesture]
) -> Fault | None:
    points = points_of(trace)
    if draft.operation not in brief.operations:
        return Fault("the model named an unknown operation", draft.operation[:80])
    if not all(map(scene.screen.holds, points)):
        return Fault("off screen", draft.trace)
    for name in draft.targets:
        element = brief.elements.get(name)
        if not element or not (draft.mentions(name) or any(touches(element, p) for p in points)):
            return Fault("the model's trace misses its own target", name[:80])
    if any(draft.instruction == example.instruction for example in brief.examples):
        return Fault("the model copied an example")
    return None


def _target(brief: Brief, draft: Draft, trace: Sequence[Gesture]) -> Element | None:
    """The stated target on which the trace starts."""
    stated = (brief.elements[name] for name in draft.targets)
    return next((element for element in stated if touches(element, trace[0].points[0])), None)

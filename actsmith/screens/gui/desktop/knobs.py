"""The trace, regions and effect of putting a slider's knob at a reading."""

from collections.abc import Sequence

from actsmith.screens.effects import near
from actsmith.screens.elements import Reading
from actsmith.screens.grammar import Phrase
from actsmith.screens.gui.desktop.sliders import Bar
from actsmith.screens.gui.desktop.style import KNOB
from actsmith.screens.proposal import Proposal, click, drag, target

# Qt follows a dragged knob however far the pointer strays, and so would a person, within reason.
_ASIDE, _BEYOND = 16, 60


def far_enough(bar: Bar, share: float, leeway: float) -> bool:
    return abs(share - bar.share) * bar.travel > KNOB + 2 * leeway


def set_knob(
    bar: Bar,
    share: float,
    leeway: float,
    instruction: Phrase,
    readings: Sequence[Reading],
    *,
    dragged: bool,
) -> Proposal:
    """`leeway` is in pixels. The knob jumps to the pointer, so where it is gripped is no matter."""
    axis, box, at = bar.axis, bar.box, bar.place(share)
    low, high, exits = at - leeway, at + leeway, list(axis.along)
    if low <= axis.start(box) + KNOB / 2:
        low = axis.start(box) - _BEYOND * dragged
        exits.remove(axis.along[0])
    if high >= axis.end(box) - KNOB / 2:
        high = axis.end(box) + _BEYOND * dragged
        exits.remove(axis.along[1])
    end = axis.point(box, at)
    if dragged:
        now = bar.place(bar.share)
        knob = axis.band(box, now - KNOB / 2, now + KNOB / 2)
        trace = [drag(knob.centre, end)]
        zones = [
            target(knob, 1, axis.sideways),
            target(axis.band(box, low, high, _ASIDE), 2, exits),
        ]
    else:
        trace, zones = [click(end)], [target(axis.band(box, low, high), None, exits)]
    effect = [near(bar.key, share, (leeway + 1.5) / bar.travel)]
    return Proposal(instruction, trace, zones, effect, readings, [bar.element], 0.9999, slack=4)

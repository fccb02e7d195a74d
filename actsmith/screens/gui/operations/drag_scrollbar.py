"""Drag a scrollbar's thumb, by its middle, to an end of its track or part of the way along."""

from random import Random

from actsmith.screens.effects import near
from actsmith.screens.gui.desktop.scene import KINDS, DesktopScene
from actsmith.screens.gui.desktop.scrolling import Scroller
from actsmith.screens.proposal import Proposal, drag, target
from actsmith.screens.registry import operation

_STOPS = {"start": 0, "quarter": 0.25, "half": 0.5, "three_quarters": 0.75, "end": 1}
_ASIDE, _BEYOND = 30, 40


@operation(*KINDS)
def drag_scrollbar(scene: DesktopScene, rng: Random) -> Proposal | None:
    scroller = scene.pick(rng, Scroller)
    if scroller is None or not scene.clear(scroller.bar, scroller.track):
        return None
    window = scene.name_window(rng, scroller.window) if scroller.window else None
    if scroller.window and window is None:
        return None
    axis, thumb, track = scroller.axis, scroller.thumb, scroller.track
    (stop,) = rng.choices(list(_STOPS), [3, 1, 2, 1, 3])
    half, length = axis.length(thumb) / 2, axis.length(track)
    first, last = axis.start(track) + half, axis.end(track) - half
    now, at = (
        axis.of(thumb.centre),
        min(max(axis.start(track) + _STOPS[stop] * length, first), last),
    )
    grip, leeway = min(half / 2, 30), max(12, 0.04 * length)
    tolerance = grip + leeway + 1.5
    at_end = stop in ("start", "end")
    crowded = not at_end and min(at - first, last - at) < tolerance + 8
    if crowded or abs(at - now) < tolerance + 20:
        return None
    low = axis.start(track) - _BEYOND if stop == "start" else at - leeway
    high = axis.end(track) + _BEYOND if stop == "end" else at + leeway
    # Past the end of the track there is no overshooting.
    short = {"start": axis.along[1:], "end": axis.along[:1]}.get(stop, axis.along)
    way = "upright" if axis.upright else "across"
    instruction = scene.say(
        rng,
        "scroll",
        bar=scene.phrase(rng, f"scroll.{way}"),
        content=window[0] if window else scroller.noun,
        goal=scene.phrase(rng, f"scroll.{way}.{stop}"),
    )
    return Proposal(
        instruction,
        [drag(thumb.centre, axis.point(thumb, at))],
        [
            target(axis.band(thumb, now - grip, now + grip), 1, axis.sideways),
            target(axis.band(thumb, low, high, _ASIDE).overlap(scene.screen), 2, short),
        ],
        [near(scroller.key, (at - first) / (last - first), tolerance / (last - first))],
        [window[1]] if window else [],
        slack=5,
        grip=True,
    )

"""The one verifier. A proposal is kept only if it meets all five conditions of a right sample."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from actsmith.records.samples import Region
from actsmith.scoring import passes
from actsmith.screens.effects import Check, read, unmet
from actsmith.screens.elements import Element
from actsmith.screens.geometry import Box, Point
from actsmith.screens.proposal import Gesture, Proposal, Zone, points_of, with_points
from actsmith.screens.scene import Scene
from actsmith.screens.variants import near_misses, random_points

# In pixels of the stored image.
SMALLEST_TEXT = 10
_LEAST_CONTRAST = 48


@dataclass(frozen=True)
class Fault:
    reason: str
    detail: str = ""


def snapped(proposal: Proposal, scale: float) -> Proposal:
    """Puts the trace on whole pixels of the image, so that what is stored is what was executed."""
    points = [
        Point(round(x * scale) / scale, round(y * scale) / scale)
        for x, y in points_of(proposal.trace)
    ]
    return replace(proposal, trace=with_points(proposal.trace, points))


def regions_of(zones: Sequence[Zone], scale: float) -> list[Region]:
    return [
        Region(
            "banned" if zone.banned else "target",
            [(round(x * scale, 2), round(y * scale, 2)) for x, y in zone.outline],
            zone.rank,
        )
        for zone in zones
    ]


def verify(scene: Scene, proposal: Proposal, rng: Random) -> Fault | None:
    """The first fault found, or None. The scene is left as it was."""
    return (
        _check_scoring(scene, proposal)
        or _check_reading(scene, proposal)
        or _check_execution(scene, proposal)
        or _check_near_miss(scene, proposal, rng)
        or check_regions(scene, proposal.trace, proposal.zones, proposal.effect, rng, scene.probes)
    )


def replay(scene: Scene, trace: Sequence[Gesture], effect: Sequence[Check]) -> str | None:
    """Sends the trace and undoes it. Returns None if it had the effect, or else what it did."""
    try:
        scene.perform(trace)
        state = scene.state()
        failed = unmet(effect, state)
        if failed is None:
            return None
        found = read(state, failed.key) if failed.key in state else "not reported"
        return f"{failed.key} is {found!r:.80}; wanted {failed.test} {failed.value!r:.80}"
    finally:
        scene.reset()


def check_regions(
    scene: Scene,
    trace: Sequence[Gesture],
    zones: Sequence[Zone],
    effect: Sequence[Check],
    rng: Random,
    probes: int,
) -> Fault | None:
    for _ in range(probes):
        points = random_points(points_of(trace), zones, scene.screen, rng)
        if outcome := replay(scene, with_points(trace, points), effect):
            return Fault("a point inside a region failed", f"{_show(points)}: {outcome}")
    return None


def _check_scoring(scene: Scene, proposal: Proposal) -> Fault | None:
    points = points_of(proposal.trace)
    scale, (width, height) = scene.scale, scene.image_size
    pixels = [(round(x * scale), round(y * scale)) for x, y in points]
    if not all(0 <= x < width and 0 <= y < height for x, y in pixels):
        return Fault("off screen", _show(points))
    too_many = len(points) > (proposal.max_points or len(points))
    if too_many or not passes(regions_of(proposal.zones, scale), pixels, exact=True):
        return Fault("the gold trace fails the scorer", _show(points))
    return None


def _check_reading(scene: Scene, proposal: Proposal) -> Fault | None:
    needed = list(proposal.subjects)
    for reading in proposal.readings:
        found = scene.matches(reading)
        if len(found) > reading.count:
            return Fault("ambiguous", f"{reading} fits {', '.join(e.id for e in found[:4])}")
        if len(found) < reading.count:
            return Fault("not visible", f"{reading} fits {len(found)} visible things")
        needed += found
    faults = (_check_visible(scene, element, proposal.exposure) for element in needed)
    return next(filter(None, faults), None)


def _check_visible(scene: Scene, element: Element, least: float) -> Fault | None:
    if (shown := scene.shown(element)) < least:
        return Fault("not visible", f"{shown:.0%} of {element.id} shows")
    if not element.text:
        return None
    if 0 < element.text_size * scene.scale < SMALLEST_TEXT:
        return Fault("illegible", f"{element.id} is {element.text_size * scene.scale:g} pixels")
    if not stands_out(scene, element.box):
        return Fault("illegible", f"nothing stands out in the picture of {element.id}")
    if element.font and not scene.context.fonts.covers(element.font, element.text):
        return Fault("missing glyph", f"{element.font} cannot draw {element.text!r:.80}")
    return None


def stands_out(scene: Scene, box: Box) -> bool:
    return _contrast(scene, box) >= _LEAST_CONTRAST


def _contrast(scene: Scene, box: Box) -> int:
    """The widest range of any colour channel in that part of the screenshot, out of 255."""
    left, top, right, bottom = (
        max(0, round(edge * scene.scale)) for edge in (box.left, box.top, box.right, box.bottom)
    )
    part = scene.pixels[top:bottom, left:right]
    if not part.size:
        return 0
    lightest, darkest = part.max(axis=0).max(axis=0), part.min(axis=0).min(axis=0)
    return int((lightest - darkest).max())


def _check_execution(scene: Scene, proposal: Proposal) -> Fault | None:
    if unmet(proposal.effect, scene.state()) is None:
        return Fault("the effect needs no action")
    outcome = replay(scene, proposal.trace, proposal.effect)
    return Fault("wrong effect", outcome) if outcome else None


def _check_near_miss(scene: Scene, proposal: Proposal, rng: Random) -> Fault | None:
    regions = regions_of(proposal.zones, 1)
    for points in near_misses(points_of(proposal.trace), proposal, scene.screen, rng):
        if not passes(regions, points):
            failed = replay(scene, with_points(proposal.trace, points), proposal.effect)
            return None if failed else Fault("a near miss succeeded", _show(points))
    return Fault("no near miss is possible")


def _show(points: Sequence[Point]) -> str:
    return " ".join(f"({x:.1f}, {y:.1f})" for x, y in points[:4])

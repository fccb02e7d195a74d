"""Finds the true regions and effect of a model's proposal, from the operation that it names.

An operation is a function of its random numbers. A hill climb over those numbers looks for a
witness: one of the operation's own proposals, whose regions hold the model's trace and whose
instruction means the same as the model's. So an operation needs no code of its own for this.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist, inf
from random import Random

from actsmith.scoring import passes
from actsmith.screens.llm.wording import Wording
from actsmith.screens.proposal import Gesture, Proposal, points_of
from actsmith.screens.registry import Operation
from actsmith.screens.scene import Scene
from actsmith.screens.verify import regions_of

_ROUNDS, _STEPS = 6, 400
# An operation chooses its targets first, and its words last.
_TARGET_CHOICES = 8
# Pixels of distance that weigh as much as sharing no word.
_PIXELS = 400


@dataclass(frozen=True)
class Found:
    holds_trace: bool = False
    """Whether any of the operation's proposals accepts the trace."""
    witness: Proposal | None = None
    instruction: str = ""


class _Tape(Random):
    """Gives the numbers that it is handed and then fresh ones, and notes them all."""

    def __init__(self, numbers: Sequence[float], fresh: Random) -> None:
        super().__init__(0)
        self._next, self._fresh = iter(numbers), fresh
        self.drawn: list[float] = []

    def random(self) -> float:
        self.drawn.append(next(self._next, None) or self._fresh.random())
        return self.drawn[-1]

    def _randbelow(self, n: int) -> int:
        # One number a choice, so that a change to one choice leaves the later ones alone.
        return int(self.random() * n)


def find_witness(
    scene: Scene,
    operation: Operation,
    trace: Sequence[Gesture],
    wordings: Sequence[Wording],
    rng: Random,
) -> Found:
    holds_trace = False
    for _ in range(_ROUNDS):
        best: list[float] = []
        least, on_target = inf, False
        for _ in range(_STEPS):
            tape = _Tape(_mutated(best, on_target, rng), rng)
            proposal = operation.propose(scene, tape)
            if proposal is None or (miss := _miss(trace, proposal)) > least:
                continue
            distances = [wording.distance(proposal) for wording in wordings]
            if miss == 0 and 0 in distances:
                return Found(True, proposal, wordings[distances.index(0)].text)
            holds_trace |= miss == 0
            if miss + min(distances) <= least:
                best, least, on_target = tape.drawn, miss + min(distances), miss == 0
    return Found(holds_trace)


def _mutated(numbers: list[float], on_target: bool, rng: Random) -> list[float]:
    if not numbers:
        return []
    reach = len(numbers) if on_target or rng.random() < 0.3 else _TARGET_CHOICES
    at = rng.randrange(min(reach, len(numbers)))
    nudged = (numbers[at] + rng.gauss(0, 0.03)) % 1
    changed = nudged if not on_target and rng.random() < 0.3 else rng.random()
    return [*numbers[:at], changed, *(numbers[at + 1 :] if rng.random() < 0.6 else ())]


def _miss(trace: Sequence[Gesture], proposal: Proposal) -> float:
    """0 if the proposal's regions accept the trace, and more the further off they are."""
    if _shape(trace) != _shape(proposal.trace):
        return 1000
    points = points_of(trace)
    if passes(regions_of(proposal.zones, 1), points, exact=True):
        return 0
    gold = points_of(proposal.trace)
    ranked = any(zone.rank for zone in proposal.zones)
    ways = [points] if ranked else [points, points[::-1]]
    return 0.2 + min(sum(map(dist, way, gold)) for way in ways) / _PIXELS


def _shape(trace: Sequence[Gesture]) -> list[tuple[str, int]]:
    return [(gesture.kind, len(gesture.points)) for gesture in trace]

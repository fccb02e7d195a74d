"""Draws verified samples from one live scene, with its operations in balance."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from actsmith.screens.effects import dump_effect
from actsmith.screens.proposal import Proposal
from actsmith.screens.registry import Operation
from actsmith.screens.scene import Scene
from actsmith.screens.verify import Fault, snapped, verify

# An operation is given up on a scene after this many fruitless tries in a row.
_PATIENCE = 6


@dataclass(frozen=True)
class Kept:
    operation: str
    proposal: Proposal


@dataclass(frozen=True)
class Refused:
    operation: str
    instruction: str
    fault: Fault


@dataclass
class Harvest:
    scene: Scene
    rng: Random
    kept: list[Kept] = field(default_factory=list)
    refused: list[Refused] = field(default_factory=list)
    _seen: set[str] = field(default_factory=set)

    def offer(self, operation: str, proposal: Proposal) -> bool:
        """Verifies a proposal from any source, and keeps it or its fault. Repeats are dropped."""
        marks = {operation + dump_effect(proposal.effect), proposal.instruction.text}
        if marks & self._seen:
            return False
        self._seen |= marks
        proposal = snapped(proposal, self.scene.scale)
        if fault := verify(self.scene, proposal, self.rng):
            self.refused.append(Refused(operation, proposal.instruction.text, fault))
            return False
        self.kept.append(Kept(operation, proposal))
        return True

    def fill(self, operations: Sequence[Operation], limit: int) -> None:
        """Asks whichever operation is furthest below its share, until `limit` samples are kept."""
        head_start = {operation.name: self.rng.random() for operation in operations}
        made: Counter[str] = Counter()
        misses: Counter[str] = Counter()
        while len(self.kept) < limit:
            willing = [each for each in operations if misses[each.name] < _PATIENCE]
            if not willing:
                return
            chosen = min(willing, key=lambda o: (made[o.name] + head_start[o.name]) / o.weight)
            proposal = chosen.propose(self.scene, self.rng)
            if proposal is not None and self.offer(chosen.name, proposal):
                made[chosen.name] += 1
                misses[chosen.name] = 0
            else:
                misses[chosen.name] += 1

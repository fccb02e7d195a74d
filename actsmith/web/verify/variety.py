"""Checks of a task against those already kept."""

from collections import Counter, defaultdict

from actsmith.records.tasks import Task
from actsmith.web.compose.site import identity
from actsmith.web.compose.words import plain, share
from actsmith.web.verify import reasons
from actsmith.web.verify.reasons import Failed
from actsmith.web.verify.solve import Solution

_MOST_USES = 2
_ALIKE = 0.6


class Variety:
    """A description counts as a fact, as does the value that is asked for."""

    def __init__(self) -> None:
        self._by_fact: dict[tuple[str, ...], list[Task]] = defaultdict(list)
        self._clues: Counter[str] = Counter()

    def check(self, task: Task, solution: Solution) -> None:
        sharing = self._by_fact[_fact(solution)]
        language = solution.reference.source.language
        clue = language.content_terms(task.lookups[0].clue)
        for other in sharing:
            theirs = language.content_terms(other.lookups[0].clue)
            if max(share(clue, theirs), share(theirs, clue)) >= _ALIKE:
                raise Failed(reasons.DUPLICATE, other.id)
            # A task keeps its split when its page moves, and a new one would get another.
            if other.split != task.split:
                raise Failed(reasons.SPLIT_LEAK, other.id)
        if max(len(sharing), self._clues[plain(task.lookups[0].clue)]) >= _MOST_USES:
            raise Failed(reasons.OVERUSED, solution.fact.quote)

    def add(self, task: Task, solution: Solution) -> None:
        self._by_fact[_fact(solution)].append(task)
        self._clues[plain(task.lookups[0].clue)] += 1


def _fact(solution: Solution) -> tuple[str, ...]:
    return identity(solution.reference.thing), *solution.fact.attribute

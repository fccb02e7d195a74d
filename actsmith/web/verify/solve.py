"""Work a task's answer out again from its evidence pages, trusting nothing else in it."""

from dataclasses import dataclass

from actsmith.records.tasks import Evidence, Task
from actsmith.web.compose.answers import Answer, answer_of
from actsmith.web.compose.bridge import bridge_evidence
from actsmith.web.compose.facts import Fact
from actsmith.web.compose.site import Reference, Site
from actsmith.web.compose.words import plain
from actsmith.web.verify import reasons
from actsmith.web.verify.reasons import Failed


@dataclass(frozen=True)
class Solution:
    reference: Reference
    fact: Fact

    @property
    def answer(self) -> Answer:
        return answer_of(self.fact, self.reference.mention.name)

    @property
    def evidence(self) -> list[Evidence]:
        return bridge_evidence(self.reference, self.fact)


def solve(task: Task, site: Site) -> Solution:
    """Find the description on the first page, follow its link, and read the label there."""
    [lookup] = task.lookups
    source = site.page_at(task.evidence[0].url)
    if source is None:
        raise Failed(reasons.PAGE_GONE, task.evidence[0].url)
    clue = plain(lookup.clue)
    fitting = [r for r in site.references[source.url] if plain(r.mention.clue) == clue]
    if not fitting:
        if site.page_at(task.evidence[-1].url) is None:
            raise Failed(reasons.PAGE_GONE, task.evidence[-1].url)
        raise Failed(reasons.NO_DESCRIPTION, lookup.clue)
    if len({reference.thing for reference in fitting}) > 1:
        raise Failed(reasons.AMBIGUOUS, ", ".join(r.mention.name for r in fitting))
    attribute = plain(lookup.label), plain(lookup.row)
    facts = [fact for fact in fitting[0].thing.facts if fact.attribute == attribute]
    if not facts:
        raise Failed(reasons.NO_FACT, lookup.label)
    if len({fact.value for fact in facts}) > 1:
        raise Failed(reasons.SEVERAL_VALUES, " | ".join(fact.value for fact in facts))
    return Solution(fitting[0], facts[0])

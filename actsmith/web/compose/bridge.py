"""Link bridges: one page describes a thing and links to it, and the linked page has the answer."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from actsmith.fingerprint import fingerprint
from actsmith.records.base import Reject
from actsmith.records.tasks import Evidence, Lookup, Task
from actsmith.splits import split_of
from actsmith.web.compose.answers import Attributes, answer_of, is_short_answer
from actsmith.web.compose.facts import Fact
from actsmith.web.compose.site import Reading, Reference, Site, identity, kinds_of
from actsmith.web.compose.words import plain
from actsmith.web.content import address
from actsmith.web.retrieve.records import Pair

KIND = "bridge"

_FEWEST_TERMS = 3
_LONGEST_CLUE = 180
_LONGEST_TITLE = 80


def bridges(site: Site, pairs: Iterable[Pair], seed: int) -> Iterator[Task | Reject]:
    """Tasks in the order of their pairs, and what was passed over."""
    attributes, kinds = Attributes(site), kinds_of(site)
    references = defaultdict(list)
    for url, found in site.references.items():
        for reference in found:
            # A translated description may be the linked page's own, and no check would see it.
            if reference.source.lang == site.pages[reference.thing.url].lang:
                references[url, reference.thing.url].append(reference)
    for reference in (r for pair in pairs for r in references[pair.seed, pair.neighbour]):
        source, thing = reference.source, reference.thing
        facts = [
            fact
            for fact in thing.facts
            if attributes.recurs(source.lang, fact) and not source.language.is_aside(fact.label)
        ]
        if facts and (fault := _clue_fault(reference, site.pages[thing.url])):
            yield Reject(item=source.url, reason=fault, detail=reference.mention.quote)
            continue
        tasks = []
        for fact in facts:
            if not is_short_answer(fact, source.language):
                yield Reject(item=thing.url, reason="no short answer", detail=fact.quote[:200])
            elif attributes.is_commonest(source.lang, fact, thing):
                yield Reject(item=thing.url, reason="the commonest value", detail=fact.quote)
            else:
                tasks.append(_task(site, reference, fact, kinds.get(thing), seed))
        yield from sorted(tasks, key=lambda task: fingerprint(seed, task.id))


def bridge_evidence(reference: Reference, fact: Fact) -> list[Evidence]:
    return [
        Evidence(reference.source.url, reference.mention.quote),
        Evidence(reference.thing.url, fact.quote),
    ]


def _clue_fault(reference: Reference, target: Reading) -> str | None:
    clue, source = reference.mention.clue, reference.source
    language = source.language
    if target.shows(clue):
        return "the linked page has the same description"
    if not re.search(language.script, clue):
        return "description in another language"
    if len(language.content_terms(clue)) < _FEWEST_TERMS:
        return "description too vague"
    if len(clue) > _LONGEST_CLUE or not 0 < len(source.title) <= _LONGEST_TITLE:
        return "question too long"
    if re.search(language.dangling, clue) or clue.count("(") != clue.count(")"):
        return "description leans on its context"
    return None


def _task(site: Site, reference: Reference, fact: Fact, kind: str | None, seed: int) -> Task:
    source, mention = reference.source, reference.mention
    # Neither the answer nor its page is in the id, so a task outlives a change of either.
    name = fingerprint(site.name, KIND, address(source.url), plain(mention.clue), fact.attribute)
    answer = answer_of(fact, mention.name)
    return Task(
        id=name,
        site=site.name,
        kind=KIND,
        lang=source.lang,
        hops=2,
        split=split_of(identity(reference.thing)),
        question=_question(reference, fact, kind, random.Random(f"{seed} {name}")),
        answer=answer.text,
        answer_type=answer.type,
        also_right=answer.also_right,
        lookups=[Lookup(mention.clue, fact.label, fact.row)],
        evidence=bridge_evidence(reference, fact),
        path=[],
        status="candidate",
    )


def _question(reference: Reference, fact: Fact, kind: str | None, chance: random.Random) -> str:
    language, mention = reference.source.language, reference.mention
    noun = language.nouns.get(fact.label.casefold())
    asks = language.ask_cell if fact.row else language.ask_noun if noun else language.ask_label
    return chance.choice(language.forms[mention.form].phrasings).format(
        page=reference.source.title,
        kind=kind or mention.noun or language.thing,
        clue=mention.clue,
        ask=chance.choice(asks).format(noun=noun, label=fact.label, row=fact.row),
    )

"""Checks of a question's words."""

import re

from actsmith.records.tasks import Task
from actsmith.web.compose.language import languages
from actsmith.web.compose.words import holds, name_parts, plain, terms
from actsmith.web.verify import reasons
from actsmith.web.verify.reasons import Failed
from actsmith.web.verify.solve import Solution

_QUOTED = re.compile(r"„[^“]*“|“[^”]*”|«[^»]*»|「[^」]*」")
_PREFIX_LETTERS = 3


def check_single_question(task: Task) -> None:
    own_words = task.question
    for lookup in task.lookups:
        own_words = own_words.replace(lookup.clue, "")
    own_words = _QUOTED.sub("", own_words)
    joined = re.search(languages()[task.lang].conjunction, own_words)
    if joined or len(re.findall("[?？]", own_words)) > 1:
        raise Failed(reasons.CONJUNCTION, task.question)


def check_wording(task: Task, solution: Solution) -> None:
    """The question says all that the solution used, and nothing that it should find."""
    question = plain(task.question)
    for lookup in task.lookups:
        for part in filter(None, (lookup.clue, lookup.label, lookup.row)):
            if not holds(question, part):
                raise Failed(reasons.INCOMPLETE, part)
    if solution.reference.source.title not in task.question:
        raise Failed(reasons.INCOMPLETE, solution.reference.source.title)
    answer = solution.answer
    if any(holds(question, text) for text in (answer.text, *answer.also_right)):
        raise Failed(reasons.ANSWER_IN_QUESTION, answer.text)
    name = solution.reference.mention.name
    if holds(question, name) or _spelt_out(name, task.question):
        raise Failed(reasons.NAME_IN_QUESTION, name)


def _spelt_out(name: str, question: str) -> bool:
    """A question about the timeout of keep-alive connections all but says `KeepAliveTimeout`."""
    parts = plain(name_parts(name)).split()
    telling = [part for part in parts if len(part) > _PREFIX_LETTERS] or [name]
    wanted = terms(" ".join(telling))
    return bool(wanted) and wanted <= terms(f"{question} {name_parts(question)}")

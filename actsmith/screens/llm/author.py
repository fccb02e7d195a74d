"""Asks the run's model about scenes, and offers what it proposes to their harvests."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from pydantic import ValidationError

from actsmith.errors import describe
from actsmith.llm.client import Client
from actsmith.llm.provider import TextOnly
from actsmith.llm.question import NoAnswer, Question, Unavailable
from actsmith.screens.harvest import Harvest, Refused
from actsmith.screens.llm.brief import Brief, brief_of, picture_of
from actsmith.screens.llm.drafts import Draft, Drafts
from actsmith.screens.llm.judge import judge
from actsmith.screens.plan import UNANSWERED
from actsmith.screens.registry import Operation
from actsmith.screens.scene import Scene
from actsmith.screens.verify import Fault


@dataclass(frozen=True)
class Answer:
    """What a model made of one scene."""

    model: str
    saw_picture: bool
    reply: Drafts | NoAnswer


def question_about(scene: Scene, operations: Sequence[Operation]) -> Question[Drafts] | None:
    brief = _brief(scene, operations)
    return brief.question([picture_of(scene)]) if brief else None


def ask_about(client: Client, questions: Sequence[Question[Drafts]]) -> list[Answer]:
    """A model that turns out to read no pictures is given the elements alone."""
    try:
        return [Answer(client.model, True, reply) for reply in client.ask_all(questions)]
    except TextOnly:
        replies = client.ask_all([replace(question, images=()) for question in questions])
        return [Answer(client.model, False, reply) for reply in replies]


def offer_answer(
    harvest: Harvest, operations: Sequence[Operation], answer: Answer, counts: Counter[str]
) -> list[dict[str, str]]:
    """Takes an empty harvest, and returns what to add to the provenance of each kept sample."""
    if isinstance(answer.reply, NoAnswer):
        harvest.refused.append(Refused("llm", "", Fault(answer.reply.reason, answer.reply.detail)))
        counts[UNANSWERED] += isinstance(answer.reply, Unavailable)
    elif brief := _brief(harvest.scene, operations):
        for written in answer.reply.proposals[: brief.count]:
            _offer(harvest, brief, written)
            counts["llm proposals"] += 1
    counts["llm samples"] += len(harvest.kept)
    saw = "screenshot and elements" if answer.saw_picture else "elements"
    return [{"llm": answer.model, "llm_saw": saw} for _ in harvest.kept]


def _brief(scene: Scene, operations: Sequence[Operation]) -> Brief | None:
    context = scene.context
    return brief_of(scene, operations, Random(f"{context.spec.seed}/{context.index}/brief"))


def _offer(harvest: Harvest, brief: Brief, written: object) -> None:
    try:
        draft = Draft.model_validate(written)
    except ValidationError as error:
        fault = Fault("the model's proposal is malformed", describe(error)[:200])
        harvest.refused.append(Refused("llm", "", fault))
        return
    outcome, refused = judge(harvest.scene, brief, draft, harvest.rng), len(harvest.refused)
    if isinstance(outcome, Fault):
        harvest.refused.append(Refused("llm", draft.instruction, outcome))
    elif not harvest.offer(draft.operation, outcome) and len(harvest.refused) == refused:
        harvest.refused.append(
            Refused("llm", draft.instruction, Fault("the model repeated itself"))
        )

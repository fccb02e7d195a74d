"""Asks a model, with a cache, bounded retries and a spending cap."""

import random
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from time import sleep
from typing import Any, Protocol

from pydantic import ValidationError

from actsmith.errors import ActsmithError, describe
from actsmith.llm.account import UNPRICED_TOKENS_PER_DOLLAR, Account
from actsmith.llm.provider import (
    Busy,
    Completion,
    Price,
    SchemaRefused,
    TextOnly,
    complete,
    price_of,
)
from actsmith.llm.question import BadReply, NoAnswer, Question, Reply, Unavailable
from actsmith.store.files import write_atomically
from actsmith.store.manifest import Output
from actsmith.store.store import Store

_LONGEST_WAIT = 60.0
_UNPRICED = Price(1 / UNPRICED_TOKENS_PER_DOLLAR, 1 / UNPRICED_TOKENS_PER_DOLLAR)


class Budgeted(Protocol):
    """A spec with a spending cap."""

    @property
    def name(self) -> str: ...
    @property
    def llm_budget(self) -> float: ...


def account_of(store: Store, spec: Budgeted) -> Account:
    return Account(store, f"{type(spec).__name__}/{spec.name}", spec.llm_budget)


def client_for(store: Store, spec: Budgeted, model: str) -> "Client":
    """A client whose calls count towards this spec's run, from whichever process."""
    return Client(model, account_of(store, spec))


@dataclass(frozen=True)
class Client:
    """It holds no key and no connection, so it pickles. Both come from the environment."""

    model: str
    account: Account
    timeout: float = 600.0
    tries: int = 4
    first_wait: float = 1.0
    concurrency: int = 4

    def ask(self, question: Question[Reply]) -> Reply:
        """Raises NoAnswer if this question failed, and ActsmithError if every question would."""
        return _parse(self._completion(question), question.reply)

    def ask_all(self, questions: Sequence[Question[Reply]]) -> list[Reply | NoAnswer]:
        """Several at a time, with the results in order."""

        def attempt(question: Question[Reply]) -> Reply | NoAnswer:
            try:
                return self.ask(question)
            except NoAnswer as failure:
                return failure

        with ThreadPoolExecutor(self.concurrency) as pool:
            return list(pool.map(attempt, questions))

    def _completion(self, question: Question[Any]) -> Completion:
        store, key = self.account.store, question.key(self.model)
        path = store.path(f"llm/replies/{key[:2]}/{key[2:]}.json")
        # Whoever asks the same meanwhile waits for this reply. Keys share 4,096 lock files.
        with store.lock("llm reply", key[:3]):
            if path.exists():
                self.account.settle(0.0, Output(counts={"llm cached replies": 1}))
                return Completion.model_validate_json(path.read_bytes())
            try:
                completion = self._persist(question, held=True)
            except SchemaRefused:
                completion = self._persist(question, held=False)
            write_atomically(path, completion.model_dump_json().encode())
            return completion

    def _persist(self, question: Question[Any], *, held: bool) -> Completion:
        for attempt in range(1, self.tries + 1):
            try:
                return self._call(question, held=held)
            except Busy as busy:
                last = busy
            wait = last.wait or self.first_wait * 2 ** (attempt - 1) * random.uniform(1, 1.5)
            if attempt == self.tries or wait > _LONGEST_WAIT:
                break
            sleep(wait)
        if self.account.count_failure():
            error = ActsmithError(
                f"{self.model} left several questions in a row unanswered ({last.detail}). Check "
                "its server and base URL, then run again: replies so far are kept."
            )
            self.account.stop(error)
            raise error
        raise Unavailable(last.reason, last.detail)

    def _call(self, question: Question[Any], *, held: bool) -> Completion:
        price = price_of(self.model)
        rate = price or _UNPRICED
        most = rate.of(question.most_input_tokens(), question.max_tokens)
        self.account.reserve(most)
        try:
            completion = complete(self.model, question, self.timeout, held=held)
        except (NoAnswer, ActsmithError) as error:
            refund = 0.0 if isinstance(error, Busy) and error.may_be_billed else most
            self.account.settle(refund, Output(counts={"llm failed calls": 1}))
            if not isinstance(error, NoAnswer | TextOnly):
                self.account.stop(error)
            raise
        # A server that reports no usage is charged all that was set aside.
        charged = rate.of(completion.input_tokens, completion.output_tokens) or most
        counts: dict[str, int | float] = {
            "llm calls": 1,
            "llm input tokens": completion.input_tokens,
            "llm output tokens": completion.output_tokens,
        }
        self.account.settle(most - charged, Output(counts=counts, cost=charged if price else 0.0))
        return completion


def _parse(completion: Completion, reply: type[Reply]) -> Reply:
    # Models put their thoughts, a code fence or a kind word around the object.
    text = re.split(r"</think(?:ing)?>", completion.text)[-1]
    start = text.find("{")
    try:
        return reply.model_validate_json(text[start : text.rfind("}") + 1])
    except ValidationError as error:
        complaint = describe(error)[:200]
    if completion.finish == "length":
        raise BadReply("the model's reply was cut short", complaint)
    if completion.finish == "content_filter" or start < 0:
        raise BadReply("the model declined to answer", text[:200])
    raise BadReply("the model's reply is malformed", complaint)

"""What a run has spent on models, in a file that all of its processes share."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pydantic import BaseModel

from actsmith.errors import ActsmithError
from actsmith.fingerprint import fingerprint
from actsmith.store.files import write_atomically
from actsmith.store.manifest import Output
from actsmith.store.store import Store

DEFAULT_BUDGET = 10.0
UNPRICED_TOKENS_PER_DOLLAR = 200_000
_MOST_FAILURES_IN_A_ROW = 5


class _Ledger(BaseModel):
    charged: float = 0.0
    """Dollars of this run's budget that are spent, or set aside for calls under way."""
    failures: int = 0
    stopped: str = ""
    unreported: Output = Output()


@dataclass(frozen=True)
class Account:
    """Accounts of one name in one store are the same account, in any process."""

    store: Store
    name: str
    budget: float = DEFAULT_BUDGET

    def open(self) -> None:
        """Starts a run with its whole budget. What a failed run used is still to be reported."""
        if self.store.path(self._file).exists():
            with self._ledger() as ledger:
                ledger.charged, ledger.failures, ledger.stopped = 0.0, 0, ""

    def report(self) -> Output:
        """The calls, tokens and cost since the last report, to add to a stage's output."""
        if not self.store.path(self._file).exists():
            return Output()
        with self._ledger() as ledger:
            usage, ledger.unreported = ledger.unreported, Output()
        return usage

    def reserve(self, dollars: float) -> None:
        """Sets aside the most that a call may cost, so that calls in parallel cannot overspend."""
        with self._ledger() as ledger:
            if ledger.stopped:
                raise ActsmithError(ledger.stopped)
            if ledger.charged + dollars > self.budget:
                raise ActsmithError(
                    f"The next model call could pass this run's cap of ${self.budget:g} (a dollar "
                    f"is {UNPRICED_TOKENS_PER_DOLLAR:,} tokens where no price is known). Replies "
                    "so far are kept: raise llm_budget, or run again to spend as much again."
                )
            ledger.charged += dollars

    def settle(self, refund: float, usage: Output) -> None:
        with self._ledger() as ledger:
            ledger.charged -= refund
            ledger.unreported += usage
            if usage.counts.get("llm calls"):
                ledger.failures = 0

    def stop(self, error: ActsmithError) -> None:
        """No process of this run makes another call."""
        with self._ledger() as ledger:
            ledger.stopped = str(error)

    def count_failure(self) -> bool:
        """Whether so many questions in a row went unanswered that the server must be down."""
        with self._ledger() as ledger:
            ledger.failures += 1
        return ledger.failures >= _MOST_FAILURES_IN_A_ROW

    @property
    def _file(self) -> str:
        return f"llm/accounts/{fingerprint(self.name)}.json"

    @contextmanager
    def _ledger(self) -> Iterator[_Ledger]:
        path = self.store.path(self._file)
        with self.store.lock("llm account", self.name):
            ledger = _Ledger.model_validate_json(path.read_bytes()) if path.exists() else _Ledger()
            yield ledger
            write_atomically(path, ledger.model_dump_json().encode())

"""Intended effects: plain data, compared with the state that a scene reports after a replay."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

# A value is JSON-like. One that is costly to work out may be given as a function of no arguments.
State = Mapping[str, Any]
Test = Literal["equals", "near", "between", "contains", "same_set"]


@dataclass(frozen=True)
class Check:
    """One thing that must be true of `state[key]`."""

    key: str
    test: Test
    value: Any
    tolerance: float = 0

    def holds(self, state: State) -> bool:
        if self.key not in state:
            return False
        try:
            return _compare(self, read(state, self.key))
        except (TypeError, ValueError):
            # A model may propose a check whose value has the wrong shape for its key.
            return False


def equals(key: str, value: Any) -> Check:
    return Check(key, "equals", _plain(value))


def near(key: str, value: Any, tolerance: float) -> Check:
    """A number, or every number of a (nested) list, is within `tolerance`."""
    return Check(key, "near", _plain(value), tolerance)


def between(key: str, low: float, high: float) -> Check:
    return Check(key, "between", [low, high])


def contains(key: str, part: Any) -> Check:
    return Check(key, "contains", _plain(part))


def same_set(key: str, members: Iterable[Any]) -> Check:
    return Check(key, "same_set", sorted(_plain(list(members))))


def read(state: State, key: str) -> Any:
    value = state[key]
    return _plain(value() if callable(value) else value)


def unmet(effect: Iterable[Check], state: State) -> Check | None:
    """The first check that fails, or None when the effect has come about."""
    return next((check for check in effect if not check.holds(state)), None)


def dump_effect(effect: Iterable[Check]) -> str:
    return json.dumps([vars(check) for check in effect], ensure_ascii=False)


def load_effect(text: str) -> tuple[Check, ...]:
    return tuple(Check(**fields) for fields in json.loads(text))


def _plain(value: Any) -> Any:
    """Tuples become lists, so that a stored check means what it meant before it was stored."""
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value


def _compare(check: Check, found: Any) -> bool:
    match check.test:
        case "equals":
            return bool(found == check.value)
        case "near":
            return _close(found, check.value, check.tolerance)
        case "between":
            low, high = check.value
            return bool(low <= found <= high)
        case "contains":
            return check.value in found
        case "same_set":
            return sorted(found) == sorted(check.value)


def _close(found: Any, wanted: Any, tolerance: float) -> bool:
    if isinstance(wanted, list):
        return all(_close(a, b, tolerance) for a, b in zip(found, wanted, strict=True))
    return bool(abs(found - wanted) <= tolerance)

"""When each site was last looked at. A check that changes nothing, or fails, publishes nothing."""

from datetime import UTC, datetime, timedelta
from typing import Literal

from pydantic import BaseModel

from actsmith.store.files import write_atomically
from actsmith.store.store import Store
from actsmith.web.spec import SiteSpec

Outcome = Literal["unfinished", "published", "unchanged", "failed"]


class Check(BaseModel):
    at: datetime
    outcome: Outcome
    error: str = ""


def record_check(store: Store, site: str, outcome: Outcome, error: str = "") -> None:
    check = Check(at=datetime.now(UTC), outcome=outcome, error=error)
    write_atomically(store.folder("checks") / f"{site}.json", check.model_dump_json().encode())


def last_check(store: Store, site: str) -> Check | None:
    path = store.home / "checks" / f"{site}.json"
    return Check.model_validate_json(path.read_bytes()) if path.exists() else None


def is_due(store: Store, spec: SiteSpec, now: datetime | None = None) -> bool:
    """Whether the site has an interval, and that long has passed since a check began or ended."""
    if spec.refresh_hours is None:
        return False
    check = last_check(store, spec.name)
    interval = timedelta(hours=spec.refresh_hours)
    return check is None or (now or datetime.now(UTC)) - check.at >= interval

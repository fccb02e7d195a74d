"""A path, cut into the visits that are executed and cached."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from pydantic import BaseModel

from actsmith.records.base import Reject
from actsmith.records.pages import Link
from actsmith.records.tasks import Evidence
from actsmith.web.replay.goals import BROKEN_PATH, NO_PATH, Goal, Step
from actsmith.web.replay.plan import Planner


@dataclass(frozen=True)
class Visit:
    """All that is done on one page of a path. Tasks that share a visit share its execution."""

    page: str
    address: str
    """How the page is reached. Its fragment decides where the page opens."""
    first: bool
    """The visitor is new to the site, and has answered no dialog yet."""
    quotes: tuple[str, ...]
    link: Link | None
    """The way on."""


class Fault(BaseModel):
    reason: str
    detail: str
    arriving: bool = False
    """The link that led here is to blame, and not the link that leads on."""
    lasting: bool = True
    """It would happen again. A timeout might not."""


class Visited(BaseModel):
    steps: list[Step] = []
    fault: Fault | None = None


Route = list[Visit]


def route_of(planner: Planner, goal: Goal) -> Route | Reject:
    pages = [evidence.url for evidence in goal.evidence]
    path = _earlier_path(planner, goal)
    if not goal.exact:
        planned = planner.plan(pages, ordered=goal.ordered)
        path = path if path and planned and len(path) <= len(planned) else planned
    if path is None:
        reason = BROKEN_PATH if goal.exact else NO_PATH
        return Reject(item=goal.id, reason=reason, detail=f"No links lead to {', '.join(pages)}")
    quotes = _quotes_along(path, goal.evidence)
    links = [
        _best_link(planner.links(*ends), quotes[place] + quotes[place + 1])
        for place, ends in enumerate(pairwise(path))
    ]
    addresses = [path[0], *(link.href for link in links)]
    return [
        Visit(page, addresses[place], place == 0, quotes[place], [*links, None][place])
        for place, page in enumerate(path)
    ]


def _earlier_path(planner: Planner, goal: Goal) -> list[str] | None:
    path = list(goal.path)
    whole = path[:1] == [planner.start] and all(planner.links(*ends) for ends in pairwise(path))
    covers = all(evidence.url in path for evidence in goal.evidence)
    in_order = not goal.ordered or _places_in_order(path, goal.evidence) is not None
    return path if whole and covers and in_order else None


def _places_in_order(path: list[str], evidence: Sequence[Evidence]) -> dict[str, int] | None:
    places, place = {}, 0
    for url in dict.fromkeys(item.url for item in evidence):
        if url not in path[place:]:
            return None
        places[url] = place = path.index(url, place)
    return places


def _quotes_along(path: list[str], evidence: Sequence[Evidence]) -> list[tuple[str, ...]]:
    """A page that is passed twice is read when its turn has come."""
    places = _places_in_order(path, evidence) or {url: path.index(url) for url in path}
    return [
        tuple(item.quote for item in evidence if places[item.url] == place)
        for place in range(len(path))
    ]


def _best_link(links: list[Link], quotes: tuple[str, ...]) -> Link:
    """The link that a quote names opens at the right section; failing that, take the page's top."""

    def merit(link: Link) -> tuple[int, bool]:
        named = any(link.text in quote for quote in quotes)
        return len(link.text) if named else 0, "#" not in link.href

    return max(links, key=merit)

"""Composing, and the checks that need no browser."""

from dataclasses import replace

import pytest

from actsmith.records.tasks import Evidence, Task
from actsmith.web.compose.bridge import bridges
from actsmith.web.retrieve.records import Pair
from actsmith.web.verify import reasons
from actsmith.web.verify.gates import Gates
from actsmith.web.verify.reasons import Failed
from actsmith.web.verify.variety import Variety
from tests.tasks.workshop import HOST, TOOLS, entry, link, shop_pages, site_of

CLUE = TOOLS["Alder"][0]


def compose(site, seed=0):
    pairs = [
        Pair(seed=a, neighbour=b, section="", similarity=0, linked=True)
        for a in site.pages
        for b in site.pages
    ]
    return list(bridges(site, pairs, seed))


def tasks_of(site, seed=0):
    return [made for made in compose(site, seed) if isinstance(made, Task)]


def edited(**additions):
    pages = shop_pages()
    return site_of(pages | {name: pages.get(name, "") + more for name, more in additions.items()})


def reason(task, site):
    try:
        Gates(site).check(task)
    except Failed as failure:
        return failure.reason
    return None


@pytest.fixture
def task():
    return next(task for task in tasks_of(edited()) if task.answer == "$41")


def test_a_bridge_hides_the_name_and_quotes_both_pages(task):
    assert CLUE in task.question and "At the bench" in task.question
    assert task.question.endswith("What is its price?") and "Alder" not in task.question
    assert task.answer_type == "number"
    assert task.evidence == [
        Evidence(f"{HOST}bench.html", f"Alder {CLUE}"),
        Evidence(f"{HOST}alder.html", "Price $41"),
    ]
    assert reason(task, edited()) is None


def test_ids_and_splits_ignore_host_seed_and_growth():
    grown = shop_pages() | {
        "extra": f"<h1>Gifts</h1><dl>{entry('Elm', 'a fine first present')}</dl>"
    }
    before = {task.id: task.split for task in tasks_of(edited())}
    after = {t.id: t.split for t in tasks_of(site_of(grown, host="https://new.test:81/"), seed=5)}
    assert len(before) == 16 and before.items() < after.items()


def test_the_commonest_value_is_not_asked_for_even_when_it_holds_the_name():
    colours = dict.fromkeys(TOOLS, "red") | {"Fir": "blue"}
    site = edited(
        **{n.lower(): f"<p>Colour: {c}</p><p>Manual: {n}.pdf</p>" for n, c in colours.items()}
    )
    asked = [t.answer for t in tasks_of(site) if t.lookups[0].label in ("Colour", "Manual")]
    assert asked == ["blue"]


def test_a_value_that_repeats_the_name_may_be_given_without_it():
    site = edited(**{n.lower(): f"<p>Model: {n} {i}00</p>" for i, n in enumerate(TOOLS, 1)})
    assert [t.also_right for t in tasks_of(site) if t.answer == "Alder 100"] == [["100"]]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda t: {"answer": "$52"}, reasons.WRONG_ANSWER),
        (lambda t: {"also_right": ["$52"]}, reasons.WRONG_ANSWER),
        (
            lambda t: {"evidence": [t.evidence[0], replace(t.evidence[1], quote="Price $14")]},
            reasons.INVENTED_QUOTE,
        ),
        (
            lambda t: {"evidence": [t.evidence[0], replace(t.evidence[1], quote="Weight 910 g")]},
            reasons.WRONG_EVIDENCE,
        ),
        (lambda t: {"question": f"{t.question[:-1]}, and who made it?"}, reasons.CONJUNCTION),
        (lambda t: {"question": f"{t.question} Is it sharp?"}, reasons.CONJUNCTION),
        (lambda t: {"question": t.question.replace(" knotty", "")}, reasons.INCOMPLETE),
        (lambda t: {"question": f"I have $41. {t.question}"}, reasons.ANSWER_IN_QUESTION),
        (lambda t: {"question": f"It may be the alder. {t.question}"}, reasons.NAME_IN_QUESTION),
    ],
)
def test_a_spoilt_task_is_rejected_for_its_fault(task, change, expected):
    assert reason(replace(task, **change(task)), edited()) == expected


@pytest.mark.parametrize(
    ("additions", "expected"),
    [
        ({"alder": "<p>This plane smooths boards, however knotty.</p>"}, reasons.ONE_PAGE),
        ({"bench": "<p>Alder is now $41.</p>"}, reasons.ONE_PAGE),
        ({"summary": f"<table><tr><td>{CLUE}</td><td>$41</td></tr></table>"}, reasons.ONE_PAGE),
        ({"bench": f"<dl>{entry('Fir', CLUE)}</dl>"}, reasons.AMBIGUOUS),
        ({"bench": f"<dl>{entry('Uncaptured', CLUE)}</dl>"}, reasons.AMBIGUOUS),
        ({"joinery": f"<dl>{entry('Fir', f'{CLUE} quickly')}</dl>"}, reasons.AMBIGUOUS),
        ({"alder": "<p>Price: $44</p>"}, reasons.SEVERAL_VALUES),
        ({"more": "<p>Classes cost $41.</p>"}, None),
    ],
)
def test_the_rest_of_the_site_can_spoil_a_task(task, additions, expected):
    assert reason(task, edited(**additions)) == expected


def test_an_index_that_gives_the_answer_in_code_suffices():
    steels = dict(zip(TOOLS, ["carbon", "chrome", "forged"] * 3, strict=False))
    facts = {name.lower(): f"<p>Steel: {steel}</p>" for name, steel in steels.items()}
    rows = "".join(
        f"<tr><td>{link(name)}</td><td>{TOOLS[name][0]}</td><td>{steel[1]}</td></tr>"
        for name, steel in steels.items()
    )
    task = next(task for task in tasks_of(edited(**facts)) if task.answer == "forged")
    assert reason(task, edited(**facts)) is None
    assert reason(task, edited(**facts, codes=f"<table>{rows}</table>")) == reasons.ONE_PAGE


def test_a_fact_serves_two_unlike_tasks_of_one_split():
    others = [f"{CLUE} well", "our best gift for apprentices", "the oldest design still made"]
    site = edited(
        **{f"g{i}": f"<h1>Tips</h1><dl>{entry('Alder', d)}</dl>" for i, d in enumerate(others)}
    )
    first, alike, second, third = (task for task in tasks_of(site) if task.answer == "$41")
    moved = replace(second, split="test" if first.split == "train" else "train")
    gates, variety, outcomes = Gates(site), Variety(), []
    for task in (first, alike, moved, second, third):
        try:
            variety.check(task, solution := gates.check(task))
            variety.add(task, solution)
            outcomes.append(None)
        except Failed as failure:
            outcomes.append(failure.reason)
    assert outcomes == [None, reasons.DUPLICATE, reasons.SPLIT_LEAK, None, reasons.OVERUSED]

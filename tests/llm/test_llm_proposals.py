import json
import re
from random import Random

import pytest

from actsmith.errors import ActsmithError
from actsmith.records.samples import Sample
from actsmith.scoring import passes
from actsmith.screens.audit import audit_scene
from actsmith.screens.harvest import Harvest
from actsmith.screens.llm.brief import Brief, as_draft
from actsmith.screens.llm.judge import judge
from actsmith.screens.llm.landmarks import landmarks_of, with_ids
from actsmith.screens.maker import Maker
from actsmith.screens.plan import UNANSWERED, make_plan
from actsmith.screens.proposal import Proposal
from actsmith.screens.rows import Rows
from actsmith.screens.spec import SynthSpec
from actsmith.screens.stage import synthesise
from tests.llm.scripted import MODEL, Says, scripted

SPEC = SynthSpec(name="text", scenes=1, llm=MODEL, llm_operations=["select_word"])


class InProcess:
    """Spares each run a worker's import of litellm."""

    map = staticmethod(map)


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr("actsmith.screens.llm.witness._ROUNDS", 3)


def words_in(prompt):
    found = re.findall(r'^(\w+): word "(\w+)"', prompt, re.MULTILINE)
    return [name for name, text in found if name == text and len(text) > 7]


def selecting(word, **changes):
    return {
        "operation": "select_word",
        "targets": [word],
        "points": {"p1": f"{word}.start", "p2": f"({word}.end.x, {word}.centre.y)"},
        "trace": "drag(p1, p2)",
        "instruction": f"Kindly drag across the word '{word}'.",
    } | changes


def several(request):
    return {"proposals": [selecting(word) for word in words_in(request.prompt)[:3]]}


def written_by_model(samples):
    return [sample for sample in samples if json.loads(sample.provenance).get("llm") == MODEL]


def test_a_run_keeps_a_models_proposals_and_counts_their_use(store, monkeypatch):
    with scripted(monkeypatch, several) as server:
        traces = synthesise(store, SPEC, InProcess()).traces.manifest
        assert synthesise(store, SPEC.changed(llm_budget=1), InProcess()).traces.reused
    (request,) = server.requests
    assert len(request.images) == 1
    samples = list(store.rows(traces, "samples", Sample))
    kept = written_by_model(samples)
    assert len(samples) == 16 and len(kept) == traces.counts["llm samples"] > 0
    assert (traces.counts["llm calls"], traces.counts["llm proposals"]) == (1, 3)
    for sample in kept:
        selected = json.loads(sample.effect)[0]["value"]
        assert sample.instruction == f"Kindly drag across the word '{selected}'."
        assert sample.operation == "select_word"
        assert passes(sample.regions, sample.points[::-1])
    assert audit_scene(make_plan(store, SPEC), kept, probes=5) == []


def test_each_planted_fault_costs_one_proposal(store, monkeypatch):
    def faulty(request):
        a, b = words_in(request.prompt)[:2]
        example = json.loads(re.search(r'^\{"proposals.*', request.prompt, re.M)[0])["proposals"][0]
        proposals = [
            selecting(a, instruction=f"Drag across '{b}'."),
            selecting("the_2", instruction="Drag across 'the'."),
            selecting(a, points={"p1": f"{a}.start", "p2": f"{a}.end + (90, 70)"}),
            selecting(a, targets=[b]),
            selecting(a, operation="paint"),
            selecting(a, trace="import os"),
            "a string",
            example,
        ]
        return {"proposals": proposals}

    rows = Rows(store)
    with scripted(monkeypatch, faulty):
        Maker(make_plan(store, SPEC.changed(llm_elements=1000))).add_scenes(rows, [0])
    assert [reject.reason for reject in rows.rejects if reject.item.endswith("/llm")] == [
        "the model's words are not shown to mean its trace",
        "the model's words are not shown to mean its trace",
        "the model's trace is not that operation",
        "the model's trace misses its own target",
        "the model named an unknown operation",
        "the model's trace is unreadable",
        "the model's proposal is malformed",
        "the model copied an example",
    ]
    assert len(rows.samples) == 16 and not written_by_model(rows.samples)


def test_a_busy_model_is_asked_again_and_a_text_only_one_gets_the_elements(store, monkeypatch):
    busy = Says(status=429, headers={"Retry-After": "0.001"})
    with scripted(monkeypatch, lambda _: busy) as server:
        first = synthesise(store, SPEC, InProcess()).traces.manifest
        assert first.counts[UNANSWERED] == first.rejects["the model's rate limit was reached"] == 1
        server.script = lambda r: Says("Images are not supported", 400) if r.images else several(r)
        second = synthesise(store, SPEC, InProcess()).traces.manifest
    assert UNANSWERED not in second.counts
    kept = written_by_model(store.rows(second, "samples", Sample))
    assert {json.loads(sample.provenance)["llm_saw"] for sample in kept} == {"elements"}


def test_the_cap_and_a_misspelt_operation_stop_the_run(store, monkeypatch):
    with scripted(monkeypatch, several) as server:
        with pytest.raises(ActsmithError, match="raise llm_budget"):
            synthesise(store, SPEC.changed(llm_budget=0.001), InProcess())
        with pytest.raises(ActsmithError, match="select_word"):
            synthesise(store, SPEC.changed(llm_operations=["select_wrod"]), InProcess())
    assert server.requests == [] and store.manifest("traces", "text") is None


@pytest.mark.parametrize(
    ("modality", "kind", "name"),
    [
        ("gui", "file_manager", "drop_file"),
        ("table", "spreadsheet", "click_cell_by_address"),
        ("canvas", "whiteboard", "select_shape"),
        ("image", "new_crop", "crop_object"),
    ],
)
def test_every_modality_takes_a_trace_only_with_its_own_words(store, modality, kind, name):
    maker, rng = Maker(make_plan(store, SynthSpec(name=modality))), Random(0)
    operation = next(each for each in maker.modality.operations if each.name == name)
    for index in range(8):
        with maker.open(index, kind) as live:
            harvest = Harvest(live.scene, rng)
            harvest.fill([operation], 2)
            if len(harvest.kept) < 2:
                continue
            one, other = (kept.proposal for kept in harvest.kept)
            elements = with_ids(landmarks_of(live.scene))
            brief = Brief({name: operation}, elements, [], 1)
            right = as_draft(name, one, {element: id_ for id_, element in elements.items()})
            wrong = right.model_copy(update={"instruction": other.instruction.text})
            judged = judge(live.scene, brief, right, rng)
            assert judged.effect == one.effect
            assert Harvest(live.scene, rng).offer(name, judged)
            assert not isinstance(judge(live.scene, brief, wrong, rng), Proposal)
            return
    pytest.fail(f"no {kind} scene had two {name} samples")

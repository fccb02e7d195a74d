import json
from collections import defaultdict
from dataclasses import asdict

import pytest

from actsmith.errors import ActsmithError
from evaluation.predictions import score_file

GOOD = '{"id": "GUI-a", "points": [[5, 5]]}'


@pytest.fixture
def folder(tmp_path):
    square = [[0, 0], [10, 0], [10, 10], [0, 10]]
    samples = tmp_path / "samples"
    samples.mkdir()
    for name, rank in [("GUI-a", ""), ("Text-a", "1"), ("Text-b", "1")]:
        polygons = [{"type": "Target", "points": square, "rank": rank}]
        (samples / f"{name}.json").write_text(json.dumps({"task": "Click", "polygons": polygons}))
    return samples


def score(folder, text):
    path = folder.parent / "predictions.jsonl"
    path.write_bytes(text.encode())
    return score_file(folder, path)


def test_every_official_verdict_is_reproduced(cuactspot_dev, tmp_path):
    cases = defaultdict(list)
    for line in (cuactspot_dev / "verdicts.jsonl").read_text().splitlines():
        cases[json.loads(line)["case"]].append(line)
    checked = 0
    for lines in cases.values():
        (tmp_path / "case.jsonl").write_text("\n".join(lines))
        samples = score_file(cuactspot_dev, tmp_path / "case.jsonl").samples
        for verdict in map(json.loads, lines):
            assert samples[verdict["id"]] == verdict["passed"], verdict
            checked += 1
    assert checked == 504


def test_both_rules_and_missing_samples_are_reported(folder):
    assert asdict(score(folder, GOOD + '\n{"id": "Text-a", "points": [[5, 5], [50, 50]]}')) == {
        "overall": 0.75,
        "modalities": {"GUI": 1.0, "Text": 0.5},
        "samples": {"GUI-a": True, "Text-a": True, "Text-b": False},
        "exact": {"overall": 0.5, "modalities": {"GUI": 1.0, "Text": 0.0}},
        "missing": 1,
    }


def test_files_as_people_save_them_give_the_same_score(folder):
    clean = score(folder, GOOD)
    assert score(folder, f"\ufeff\r\n{GOOD}\r\n  \r\n") == clean
    assert score(folder, GOOD.replace("5", '"5.0"')) == clean
    for place in (folder, folder.parent):
        (place / "result.json").write_text(json.dumps(asdict(clean)))
    assert score_file(folder.parent, folder.parent / "predictions.jsonl") == clean


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"id": "Text-a", "points": [[5, 5]', "Invalid JSON"),
        ('{"id": "Text-a"}', "points"),
        ('{"id": "Text-a", "points": [5, 5]}', "points.0"),
        ('{"id": "Text-a", "points": [[5, 5, 5]]}', "points.0"),
        ('{"id": "Text-a", "points": [[true, 5]]}', "points.0.0"),
        ('{"id": "Text-a", "points": [[NaN, 5]]}', "finite"),
        ('{"id": "Text-a", "points": [[1e999, 5]]}', "finite"),
        ('{"id": "Text-z", "points": []}', "no sample 'Text-z'"),
        (GOOD, "also on line 1"),
    ],
)
def test_a_bad_line_is_named(folder, line, cause):
    with pytest.raises(ActsmithError, match=f"line 3: .*{cause}"):
        score(folder, f"{GOOD}\n\n{line}\n")


def test_missing_and_unreadable_files_are_one_line(folder, tmp_path):
    with pytest.raises(ActsmithError, match="Cannot read"):
        score_file(folder, tmp_path / "absent.jsonl")
    (tmp_path / "wide.jsonl").write_text(GOOD, encoding="utf-16")
    with pytest.raises(ActsmithError, match="UTF-8"):
        score_file(folder, tmp_path / "wide.jsonl")
    (folder / "GUI-b.json").write_text("{")
    (folder / "GUI-b.png").touch()
    with pytest.raises(ActsmithError, match=r"GUI-b\.json is not a sample"):
        score(folder, GOOD)

"""Executed clicks as grounding samples."""

import json
from functools import cache
from pathlib import Path

import yaml

from actsmith.browser.chromium import VISITOR
from actsmith.fingerprint import fingerprint
from actsmith.records.base import Reject
from actsmith.records.samples import Action, Region, Sample
from actsmith.scoring import passes
from actsmith.splits import Split
from actsmith.web.replay.goals import Step

_LONGEST_NAME = 70


def sample_of(site: str, step: Step, split: Split) -> Sample | Reject:
    """Clicks at one point of one screenshot get one id."""
    name = fingerprint(site, step.image, step.point)
    item = f"web-{name}"
    letters = sum(map(str.isalpha, step.text))
    if letters < 2 or len(step.text) > _LONGEST_NAME or '"' in step.text:
        return Reject(item=item, reason="the link has no name to quote", detail=step.text)
    regions = [Region("target", area, 1) for area in step.label.outline] if step.label else []
    if not step.label or not passes(regions, [step.point]) or passes(regions, [step.label.miss]):
        return Reject(item=item, reason="the click has no single reading", detail=step.text)
    phrasing = _phrasings()[int(name, 16) % len(_phrasings())]
    return Sample(
        id=item,
        scene_id=f"web-{fingerprint(site, step.image)}",
        modality="web",
        operation="click_link",
        split=split,
        image=step.image,
        **VISITOR["viewport"],
        instruction=phrasing.format(name=step.text),
        points=[step.point],
        actions=[Action("click", [step.point])],
        regions=regions,
        max_points=1,
        provenance=json.dumps({"site": site, "url": step.url}),
        phrasing=phrasing,
        effect=json.dumps({"arrives_at": step.target, "near_miss": step.label.miss}),
    )


@cache
def _phrasings() -> list[str]:
    return yaml.safe_load(Path(__file__).with_name("phrasings.yaml").read_bytes())

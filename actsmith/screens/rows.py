"""Turns a scene's screenshot and harvest into stored rows."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import cv2

from actsmith.records.base import Reject
from actsmith.records.samples import Action, Sample, Screenshot
from actsmith.screens.effects import dump_effect
from actsmith.screens.harvest import Harvest, Kept
from actsmith.screens.plan import UNANSWERED
from actsmith.screens.scene import Pixels, SceneContext
from actsmith.screens.verify import regions_of
from actsmith.splits import Split, split_at, split_of
from actsmith.store.manifest import Output
from actsmith.store.store import Store

_OPTIONS = {
    "jpg": {cv2.IMWRITE_JPEG_QUALITY: 92},
    # Unfiltered rows are quicker to write than OpenCV's default, and half the size.
    "png": {
        cv2.IMWRITE_PNG_COMPRESSION: 1,
        cv2.IMWRITE_PNG_FILTER: cv2.IMWRITE_PNG_FILTER_NONE,
        cv2.IMWRITE_PNG_STRATEGY: cv2.IMWRITE_PNG_STRATEGY_DEFAULT,
    },
}


def encode(pixels: Pixels, image_format: str) -> bytes:
    options = [number for option in _OPTIONS[image_format].items() for number in option]
    return cv2.imencode(f".{image_format}", pixels, options)[1].tobytes()


@dataclass
class Rows:
    """The rows of some scenes, gathered until they are written together."""

    store: Store
    scenes: list[Screenshot] = field(default_factory=list)
    samples: list[Sample] = field(default_factory=list)
    rejects: list[Reject] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)

    def add(
        self, scene_id: str, kind: str, harvest: Harvest, credits: Sequence[Mapping[str, str]] = ()
    ) -> None:
        """A screenshot is stored only if some sample refers to it.

        `credits` add to the provenance of the first samples, which a model wrote.
        """
        self.counts += harvest.scene.context.counts
        self.rejects += [
            Reject(
                item=f"{scene_id}/{refused.operation}",
                reason=refused.fault.reason,
                detail=f"{refused.instruction} | {refused.fault.detail}",
            )
            for refused in harvest.refused
        ]
        if not harvest.kept:
            self.rejects.append(Reject(item=scene_id, reason="the scene gave no sample"))
            return
        scene, context = harvest.scene, harvest.scene.context
        origin = {"seed": context.spec.seed, "index": context.index, "kind": kind}
        shot = Screenshot(
            scene_id=scene_id,
            modality=context.spec.name,
            kind=kind,
            split=_split(context),
            image=self.store.put(
                encode(scene.pixels, scene.image_format), f".{scene.image_format}"
            ),
            width=scene.image_size[0],
            height=scene.image_size[1],
            provenance=json.dumps({**origin, "scale": scene.scale, **context.provenance}),
        )
        self.scenes.append(shot)
        samples = [_sample(shot, n, kept, scene.scale) for n, kept in enumerate(harvest.kept)]
        for number, credit in enumerate(credits):
            provenance = json.dumps({**json.loads(shot.provenance), **credit})
            samples[number] = replace(samples[number], provenance=provenance)
        self.samples += samples

    def write(self) -> Output:
        """The tables `scenes`, `samples` and `rejects`, and a count for each operation."""
        counts = Counter(f"operation {sample.operation}" for sample in self.samples)
        return (
            self.store.table("scenes", Screenshot, self.scenes)
            + self.store.table("samples", Sample, self.samples)
            + self.store.rejects(self.rejects)
            + Output(counts=dict(counts + self.counts))
        )

    def keep(self, unit: str) -> Output:
        """Writes the rows as a finished unit, unless a model was too busy for some of them."""
        return self.write() if self.counts[UNANSWERED] else self.store.unit(unit, self.write)


def _sample(shot: Screenshot, number: int, kept: Kept, scale: float) -> Sample:
    proposal = kept.proposal
    actions = [
        Action(gesture.kind, [(round(x * scale), round(y * scale)) for x, y in gesture.points])
        for gesture in proposal.trace
    ]
    points = [point for action in actions for point in action.points]
    return Sample(
        id=f"{shot.scene_id}-{number:02}",
        scene_id=shot.scene_id,
        modality=shot.modality,
        operation=kept.operation,
        split=shot.split,
        image=shot.image,
        width=shot.width,
        height=shot.height,
        instruction=proposal.instruction.text,
        points=points,
        actions=actions,
        regions=regions_of(proposal.zones, scale),
        max_points=proposal.max_points or len(points),
        provenance=shot.provenance,
        phrasing=proposal.instruction.masked,
        effect=dump_effect(proposal.effect),
    )


def _split(context: SceneContext) -> Split:
    if context.split_key:
        return split_of(context.split_key)
    return split_at(f"{context.spec.name}-{context.spec.seed}", context.index)

"""Makes the scenes of a plan. This is the part that runs in worker processes."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import accumulate
from random import Random

import cv2

from actsmith.errors import ActsmithError
from actsmith.llm.client import client_for
from actsmith.records.base import Reject
from actsmith.screens.fonts import Fonts
from actsmith.screens.grammar import DATA, load_grammar
from actsmith.screens.harvest import Harvest
from actsmith.screens.llm.author import Answer, ask_about, offer_answer, question_about
from actsmith.screens.plan import Plan
from actsmith.screens.registry import Operation, SceneKind, folder_of, load_modality
from actsmith.screens.rows import Rows
from actsmith.screens.scene import Scene, SceneContext, Unusable

_GOLDEN = (5**0.5 - 1) / 2


@dataclass(frozen=True)
class Live:
    """A scene that is open, with its screenshot taken."""

    kind: SceneKind
    scene: Scene


class Maker:
    def __init__(self, plan: Plan) -> None:
        # Each worker has one core, and OpenCV's threads would only contend with the other workers.
        cv2.setNumThreads(1)
        self.plan = plan
        self.modality = load_modality(plan.spec.name)
        self._sources = plan.sources()
        self._fonts = Fonts([*self._sources["system_fonts"], *self._sources["fonts"]])
        phrasings = sorted(folder_of(plan.spec.name).glob("phrasings*.yaml"))
        self._grammar = load_grammar(DATA / "phrasings.yaml", *phrasings)

    def scene_id(self, index: int) -> str:
        return f"{self.plan.spec.name}-{self.plan.spec.seed}-{index:07}"

    def context(self, index: int) -> SceneContext:
        rng = Random(self.scene_id(index))
        return SceneContext(
            self.plan.spec, self.plan.store, index, rng, self._sources, self._fonts, self._grammar
        )

    def kind_at(self, index: int) -> SceneKind:
        """Golden-ratio steps give every kind its share of even a short run."""
        kinds, context = self.modality.kinds, self.context(index)
        weights = [k.weight(context) if callable(k.weight) else k.weight for k in kinds]
        bounds = list(accumulate(weights))
        place = (Random(self.plan.spec.seed).random() + index * _GOLDEN) % 1
        return kinds[bisect_right(bounds, place * bounds[-1])]

    def operations(self, kind: SceneKind) -> Sequence[Operation]:
        return [each for each in self.modality.operations if each.applies_to(kind.name)]

    @contextmanager
    def open(self, index: int, kind: str | None = None) -> Iterator[Live]:
        """The scene of this index, or one of a named kind from the same seed."""
        named = {each.name: each for each in self.modality.kinds}
        chosen = named[kind] if kind else self.kind_at(index)
        scene = chosen.build(self.context(index))
        try:
            if scene.pixels.shape[1::-1] != scene.image_size:
                raise ValueError(f"{chosen.name} drew {scene.pixels.shape}, not {scene.image_size}")
            yield Live(chosen, scene)
        finally:
            scene.close()

    def add_scenes(self, rows: Rows, indices: Sequence[int]) -> None:
        """With the proposals of the run's model, if it has one."""
        answers = self._ask(self.plan.spec.llm, indices) if self.plan.spec.llm else {}
        for index in indices:
            self.add_scene(rows, index, answer=answers.get(index))

    def add_scene(
        self, rows: Rows, index: int, kind: str | None = None, answer: Answer | None = None
    ) -> None:
        scene_id = self.scene_id(index)
        try:
            with self.open(index, kind) as live:
                harvest = Harvest(live.scene, Random(f"{scene_id}/samples"))
                operations = self.operations(live.kind)
                credits = offer_answer(harvest, operations, answer, rows.counts) if answer else []
                harvest.fill(operations, self.plan.spec.samples_per_scene)
                rows.add(scene_id, live.kind.name, harvest, credits)
        except Unusable as error:
            rows.rejects.append(Reject(item=scene_id, reason="unusable scene", detail=str(error)))

    def _ask(self, model: str, indices: Sequence[int]) -> dict[int, Answer]:
        """Each scene is built once for its question, so that the slow calls can overlap."""
        spec, known = self.plan.spec, [each.name for each in self.modality.operations]
        if unknown := sorted(set(spec.llm_operations) - set(known)):
            raise ActsmithError(
                f"llm_operations names {unknown[0]}, which {spec.name} lacks: "
                f"use some of {', '.join(known)}."
            )
        questions = {}
        for index in indices:
            with suppress(Unusable), self.open(index) as live:
                if question := question_about(live.scene, self.operations(live.kind)):
                    questions[index] = question
        answers = ask_about(client_for(self.plan.store, spec, model), list(questions.values()))
        return dict(zip(questions, answers, strict=True))

"""The settings of one evaluation: a model on a benchmark."""

from pathlib import Path
from typing import ClassVar, Literal, Self

from pydantic import Field, model_validator

from actsmith.fingerprint import fingerprint
from actsmith.store.specs import Name, Spec


class EvaluationSpec(Spec):
    kind: ClassVar = "evaluations"
    noun: ClassVar = "evaluation"
    remedy: ClassVar = "actsmith eval MODEL BENCHMARK"

    model: Name = Field(description="The recipe whose current checkpoint is scored.")
    benchmark: Literal["cuactspot", "synthetic"] = Field(
        description="cuactspot reads the folder in `data`; synthetic is the store's test split."
    )
    data: str | None = Field(None, min_length=1, description="The benchmark's folder.")
    limit: int | None = Field(
        None, ge=1, le=100_000_000, description="The most samples, evenly from each modality."
    )
    version: Name | None = Field(
        None, description="The version of the synthetic data. Unset: the current one."
    )

    @model_validator(mode="after")
    def _fits_the_benchmark(self) -> Self:
        if self.benchmark == "synthetic" and self.data:
            raise ValueError("synthetic is read from the store, so leave out --data")
        if self.benchmark != "synthetic" and not self.data:
            raise ValueError(f"{self.benchmark} is read from a folder, so give --data DIR")
        if self.data and self.version:
            raise ValueError("a folder has no versions, so leave out --version")
        return self

    @classmethod
    def of(
        cls,
        model: str,
        benchmark: str,
        data: str | Path | None = None,
        limit: int | None = None,
        version: str | None = None,
    ) -> Self:
        """A spec whose partition key is derived from the rest, such as `demo-synthetic`."""
        # The daemon that reads the spec may have another working folder.
        folder = str(Path(data).expanduser().resolve()) if data else None
        spec = cls.parse(
            name="key", model=model, benchmark=benchmark, data=folder, limit=limit, version=version
        )
        key = f"{model[:70]}-{benchmark}"
        if folder or limit or version or len(model) > 70:
            key += f"-{fingerprint(spec)[:6]}"
        return spec.model_copy(update={"name": key})

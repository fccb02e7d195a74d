"""How a stage's outcome is shown in Dagster."""

import base64
import mimetypes
from collections.abc import Callable
from typing import Any

import dagster as dg

from actsmith.store.manifest import Manifest, Published
from actsmith.store.stage import Stage
from actsmith.store.store import Store


def stage_asset(
    stage: Stage, **options: Any
) -> Callable[[Callable[..., Any]], dg.AssetsDefinition]:
    """`dagster.asset`, named and versioned by the stage that it runs."""
    return dg.asset(name=stage.asset, code_version=stage.code_version, **options)


def materialisation(
    store: Store, published: Published, *checks: dg.AssetCheckResult
) -> dg.MaterializeResult:
    manifest = published.manifest
    return dg.MaterializeResult(
        asset_key=manifest.asset,
        data_version=dg.DataVersion(manifest.version),
        metadata={**_metadata(store, manifest), "reused": published.reused},
        check_results=checks,
    )


def verdict(spec: dg.AssetCheckSpec, passed: bool, **figures: Any) -> dg.AssetCheckResult:
    """Checks only warn: what must hold was enforced before the version was published."""
    return dg.AssetCheckResult(
        asset_key=spec.asset_key,
        check_name=spec.name,
        passed=passed,
        severity=dg.AssetCheckSeverity.WARN,
        metadata=figures,
    )


def _metadata(store: Store, manifest: Manifest) -> dict[str, Any]:
    metadata: dict[str, Any] = dict(manifest.figures())
    if manifest.rejects:
        metadata["rejects by reason"] = dg.MetadataValue.json(manifest.rejects)
    metadata["cost (USD)"] = manifest.cost
    if manifest.picture:
        kind, _ = mimetypes.guess_type(manifest.picture)
        data = base64.b64encode(store.path(manifest.picture).read_bytes()).decode()
        metadata["picture"] = dg.MetadataValue.md(f"![{manifest.asset}](data:{kind};base64,{data})")
    metadata["version"] = manifest.version
    return metadata

"""The partitions. Each dynamic key has a stored spec of the same name."""

import dagster as dg

from actsmith.screens.stage import modalities as modality_names
from actsmith.store.specs import Spec
from actsmith.store.store import Store
from actsmith.web.spec import SiteSpec
from evaluation.spec import EvaluationSpec
from training.spec import RecipeSpec

modalities = dg.StaticPartitionsDefinition(modality_names())
sites = dg.DynamicPartitionsDefinition(name=SiteSpec.kind)
recipes = dg.DynamicPartitionsDefinition(name=RecipeSpec.kind)
evaluations = dg.DynamicPartitionsDefinition(name=EvaluationSpec.kind)

_DYNAMIC: tuple[type[Spec], ...] = (SiteSpec, RecipeSpec, EvaluationSpec)


def register(instance: dg.DagsterInstance, store: Store, spec: Spec) -> None:
    """Store a spec, and make its name a partition."""
    store.save_spec(spec)
    add_stored_partitions(instance, store)


def unregister(instance: dg.DagsterInstance, store: Store, spec: Spec) -> None:
    store.delete_spec(spec)
    instance.delete_dynamic_partition(spec.kind, spec.name)


def add_stored_partitions(instance: dg.DagsterInstance, store: Store) -> None:
    """Make every stored spec a partition, those saved from Python included."""
    for kind in _DYNAMIC:
        instance.add_dynamic_partitions(kind.kind, store.spec_names(kind))

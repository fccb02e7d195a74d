import dagster as dg
import pytest

from actsmith.errors import ActsmithError
from actsmith.screens.spec import SynthSpec
from actsmith.store.manifest import Output
from actsmith.store.stage import Stage
from actsmith.web.crawl.checks import record_check
from actsmith.web.spec import SiteSpec
from assets.partitions import register
from dagster_project.definitions import defs
from dagster_project.launchpad import form
from dagster_project.schedules import refresh_due_sites
from evaluation.spec import EvaluationSpec
from training.spec import RecipeSpec

GRAPH = {
    "site_graphs": ("sites", []),
    "page_embeddings": ("sites", ["site_graphs"]),
    "seed_pairs": ("sites", ["page_embeddings"]),
    "generated_tasks": ("sites", ["seed_pairs"]),
    "verified_tasks": ("sites", ["generated_tasks"]),
    "web_traces": ("sites", ["verified_tasks"]),
    "page_samples": ("sites", ["site_graphs"]),
    "web_shards": ("sites", ["page_samples", "web_traces"]),
    "screenshots": ("static", []),
    "traces": ("static", ["screenshots"]),
    "training_shards": ("static", ["traces"]),
    "checkpoints": ("recipes", ["training_shards", "web_shards"]),
    "benchmark_scores": ("evaluations", ["checkpoints"]),
}


@pytest.fixture
def instance():
    with dg.DagsterInstance.ephemeral() as instance:
        yield instance


def test_the_graph_is_as_designed():
    dg.Definitions.validate_loadable(defs)
    specs = defs.resolve_all_asset_specs()
    assert {
        spec.key.to_user_string(): (
            getattr(spec.partitions_def, "name", "static"),
            sorted(dep.asset_key.to_user_string() for dep in spec.deps),
        )
        for spec in specs
    } == GRAPH
    assert all(spec.description and spec.code_version for spec in specs)


@pytest.mark.parametrize("kind", [SiteSpec, SynthSpec, RecipeSpec, EvaluationSpec])
def test_the_launchpad_describes_every_setting(kind):
    described = [name for name, field in form(kind).items() if field.description]
    assert described == list(kind.model_fields)


def submit(job, op, values, store, instance):
    config = {
        "ops": {op: {"config": values}},
        "resources": {"store": {"config": {"home": str(store.home)}}},
    }
    defs.resolve_job_def(job).execute_in_process(config, instance=instance)


@pytest.mark.parametrize(
    "spec",
    [
        SiteSpec(name="shop", url="http://localhost/", rate=1.5, exclude=["/cart*"]),
        SynthSpec(name="text", scenes=7, fonts=["/fonts"]),
        RecipeSpec(name="mine", modalities={"text": 2.0}),
        EvaluationSpec(name="check", model="mine", benchmark="synthetic"),
    ],
)
def test_a_registration_job_stores_the_same_spec(spec, store, instance):
    submit(f"register_{spec.noun}", spec.noun, spec.model_dump(exclude_unset=True), store, instance)
    assert store.spec(type(spec), spec.name) == spec
    keys = [] if isinstance(spec, SynthSpec) else [spec.name]
    assert instance.get_dynamic_partitions(spec.kind) == keys


def test_a_registration_job_refuses_bad_settings(store, instance):
    with pytest.raises(ActsmithError, match="url: give a full address"):
        submit("register_site", "site", {"name": "a", "url": "example.com"}, store, instance)
    assert store.spec_names(SiteSpec) == instance.get_dynamic_partitions("sites") == []


def test_the_schedule_asks_for_each_due_site_and_what_it_has(store, tmp_path):
    def requests():
        resources = {"store": store}
        with dg.build_schedule_context(instance, resources=resources) as context:
            asked = [r for r in refresh_due_sites(context) if isinstance(r, dg.RunRequest)]
        return {r.partition_key: [key.path[0] for key in r.asset_selection] for r in asked}

    with dg.DagsterInstance.local_temp(str(tmp_path)) as instance:
        for name, hours in {"due": 1, "tasked": 1, "fresh": 1, "never": None}.items():
            spec = SiteSpec(name=name, url="http://localhost/", refresh_hours=hours)
            register(instance, store, spec)
        record_check(store, "fresh", "unchanged")
        Stage("verified_tasks", ()).run(store, "tasked", Output)
        assert requests() == {"due": ["site_graphs"], "tasked": [*list(GRAPH)[:6], "web_shards"]}
        with store.lock("verified_tasks", "tasked"):
            assert list(requests()) == ["due"]

"""One self-contained page: it loads nothing, and shows a bounded sample of any store."""

from pathlib import Path

import jinja2

from actsmith.errors import ActsmithError
from actsmith.fingerprint import code_version, fingerprint
from actsmith.store.files import write_atomically
from actsmith.store.manifest import Manifest, Output
from actsmith.store.store import Store
from evaluation.report import models, screens, sites


def write_report(store: Store, target: Path | None = None) -> Path:
    manifests = store.current()
    if not manifests:
        raise ActsmithError(
            f"The store at {store.home} is empty. Run `actsmith demo`, or set ACTSMITH_HOME."
        )
    versions = [(m.asset, m.partition, m.version, m.fingerprint) for m in manifests]
    made = store.unit(
        fingerprint("report", code_version("evaluation/report"), versions),
        lambda: Output(files={"page": [store.put(_render(store, manifests).encode(), ".html")]}),
    )
    page = store.path(made.files["page"][0]).read_bytes()
    target = (target or store.home / "report.html").resolve()
    if not target.exists() or target.read_bytes() != page:
        write_atomically(target, page)
    return target


def _render(store: Store, manifests: list[Manifest]) -> str:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("evaluation.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["figure"] = lambda value: f"{round(value, 4):,}"
    templates.filters["share"] = "{:.1%}".format
    return templates.get_template("report.html").render(
        manifests=manifests,
        sites=[sites.section(store, graph) for graph in store.current("site_graphs")],
        modalities=[screens.section(store, traces) for traces in store.current("traces")],
        checkpoints=[models.checkpoint(store, m) for m in store.current("checkpoints")],
        evaluations=[models.evaluation(store, m) for m in store.current("benchmark_scores")],
    )

"""A step of the graph: it publishes its work, and never does the same work twice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

import duckdb
import pydantic_core

from actsmith.errors import ActsmithError
from actsmith.fingerprint import code_version, fingerprint
from actsmith.store.manifest import Manifest, Output, Published
from actsmith.store.store import Store


@dataclass(frozen=True)
class Stage:
    asset: str
    code: tuple[str, ...]
    """The project's files, folders or globs whose change should redo this stage."""

    @property
    def code_version(self) -> str:
        return code_version(*self.code)

    def run(
        self,
        store: Store,
        partition: str,
        make: Callable[[], Output],
        *,
        settings: object = None,
        inputs: Sequence[Manifest] = (),
        force: bool = False,
    ) -> Published:
        """Publish `make()`, unless the current version has the same code, settings and inputs.

        `force` is for work that reads the outside world. If `make` raises, nothing changes.
        """
        read = {f"{manifest.asset}/{manifest.partition}": manifest.version for manifest in inputs}
        work = fingerprint(self.asset, partition, self.code_version, settings, read)
        with store.lock(self.asset, partition):
            current = store.manifest(self.asset, partition)
            if current is not None and current.fingerprint == work and not force:
                return Published(current, reused=True)
            output = make()
            self._check_keys(store, output)
            manifest = Manifest(
                **{name: getattr(output, name) for name in Output.model_fields},
                asset=self.asset,
                partition=partition,
                version=fingerprint(output.tables, output.files, read)[:12],
                fingerprint=work,
                code_version=self.code_version,
                settings=pydantic_core.to_jsonable_python(settings),
                inputs=read,
                created=datetime.now(UTC),
            )
            store.commit(manifest)
        return Published(manifest, reused=False)

    def _check_keys(self, store: Store, output: Output) -> None:
        """Each file was validated alone; a key must also be unique across a table's files."""
        for name, table in output.tables.items():
            if len(table.files) < 2 or not table.key:
                continue
            paths = [str(store.path(file)) for file in table.files]
            with duckdb.connect(config={"temp_directory": str(store.folder("scratch"))}) as db:
                keys = db.read_parquet(paths, union_by_name=True).select(*table.key).distinct()
                doubled = table.rows - keys.shape[0]
            if doubled:
                raise ActsmithError(
                    f"{doubled} rows of {self.asset}.{name} repeat a key, so nothing was "
                    "published. This is a fault in Actsmith; please report it."
                )

"""The folder that holds everything: content-named files, manifests, unit results and specs."""

import hashlib
import json
import os
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout
from pydantic import ValidationError

from actsmith.errors import ActsmithError, describe
from actsmith.fingerprint import file_hash, fingerprint
from actsmith.records.base import Reject
from actsmith.store.files import move_into_place, write_atomically
from actsmith.store.manifest import Manifest, Output, Table
from actsmith.store.specs import Spec, is_name
from actsmith.store.tables import Row, from_parquet, to_parquet

FORMAT = 1

AnySpec = TypeVar("AnySpec", bound=Spec)


class Store:
    """Opening a store writes nothing. It pickles, so workers write their own files."""

    def __init__(self, home: str | Path | None = None) -> None:
        chosen = home or os.environ.get("ACTSMITH_HOME") or ".actsmith"
        self.home = Path(chosen).expanduser().resolve()
        self._marker = self.home / "format.json"
        if self.home.exists() and not self.home.is_dir():
            raise ActsmithError(f"{self.home} is not a folder. Point ACTSMITH_HOME at one.")
        found = json.loads(self._marker.read_bytes())["format"] if self._marker.exists() else FORMAT
        if found != FORMAT:
            raise ActsmithError(
                f"The store at {self.home} has format {found}, and this release reads format "
                f"{FORMAT}. Upgrade Actsmith."
            )

    def folder(self, *parts: str) -> Path:
        """A folder in the store for state that is never published, such as locks and caches."""
        if not self._marker.exists():
            write_atomically(self._marker, json.dumps({"format": FORMAT}).encode())
        path = self.home.joinpath(*parts)
        path.mkdir(parents=True, exist_ok=True)
        return path

    def lock(self, *parts: str) -> FileLock:
        """A lock across processes, which the system frees if its holder dies."""
        return FileLock(self.folder("locks") / f"{fingerprint(parts)}.lock")

    def is_locked(self, *parts: str) -> bool:
        try:
            with self.lock(*parts).acquire(blocking=False):
                return False
        except Timeout:
            return True

    # Files, named by their content.

    def path(self, name: str) -> Path:
        return self.home / name

    def put(self, data: bytes, suffix: str) -> str:
        """Store bytes once, and return their name. `suffix` includes its dot."""
        name = self._name(hashlib.sha256(data).hexdigest()[:32], suffix)
        if not self.path(name).exists():
            write_atomically(self.path(name), data)
        return name

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """A temporary folder from which `adopt` can move large files without copying."""
        with tempfile.TemporaryDirectory(dir=self.folder("scratch")) as folder:
            yield Path(folder)

    def adopt(self, source: Path) -> str:
        """Move a finished file or folder from inside the store to its content's name."""
        if source.is_dir():
            files = sorted(file for file in source.rglob("*") if file.is_file())
            digest = fingerprint([(f.relative_to(source).as_posix(), file_hash(f)) for f in files])
        else:
            digest = file_hash(source)
        name = self._name(digest, "".join(source.suffixes))
        move_into_place(source, self.path(name))
        return name

    def _name(self, digest: str, suffix: str) -> str:
        self.folder("files")
        return f"files/{digest[:2]}/{digest[2:]}{suffix}"

    # Tables.

    def table(self, name: str, record: type[Row], rows: Sequence[Row]) -> Output:
        """Validate rows and write them as one Parquet file of the table `name`."""
        files = [self.put(to_parquet(record, rows), ".parquet")] if rows else []
        return Output(tables={name: Table(files=files, rows=len(rows), key=list(record.key))})

    def rejects(self, rows: Sequence[Reject]) -> Output:
        reasons = Output(rejects=Counter(row.reason for row in rows))
        return self.table("rejects", Reject, rows) + reasons

    def rows(self, output: Output, name: str, record: type[Row]) -> Iterator[Row]:
        """Stream a table of a manifest or a unit."""
        for file in output.tables.get(name, Table()).files:
            yield from from_parquet(record, self.path(file))

    # Units of work, named by their fingerprint.

    def finished(self, unit: str) -> Output | None:
        path = self._unit_path(unit)
        return Output.model_validate_json(path.read_bytes()) if path.exists() else None

    def unit(self, unit: str, make: Callable[[], Output]) -> Output:
        """The output of the work with this fingerprint, made now only if it never was."""
        output = self.finished(unit)
        if output is None:
            output = make()
            self._write(self._unit_path(unit), output.model_dump_json())
        return output

    def _unit_path(self, unit: str) -> Path:
        return self.home / "units" / unit[:2] / f"{unit[2:]}.json"

    # Manifests.

    def commit(self, manifest: Manifest) -> None:
        """Make this the current version. Earlier versions stay readable by name."""
        folder = self.home / "manifests" / manifest.asset / manifest.partition
        text = manifest.model_dump_json()
        if not (folder / f"{manifest.version}.json").exists():
            self._write(folder / f"{manifest.version}.json", text)
        self._write(folder / "current.json", text)

    def retire(self, asset: str, partition: str) -> None:
        """Leave a partition with no current version. Its versions stay readable by name."""
        (self.home / "manifests" / asset / partition / "current.json").unlink(missing_ok=True)

    def manifest(self, asset: str, partition: str, version: str | None = None) -> Manifest | None:
        """The named version, or else the current one."""
        path = self.home / "manifests" / asset / partition / f"{version or 'current'}.json"
        if not (is_name(partition) and is_name(path.stem) and path.exists()):
            return None
        return Manifest.model_validate_json(path.read_bytes())

    def require(self, asset: str, partition: str, version: str | None = None) -> Manifest:
        manifest = self.manifest(asset, partition, version)
        if manifest is not None:
            return manifest
        if version is None:
            raise ActsmithError(f"There is no {asset} for '{partition}' yet. Materialise it first.")
        raise ActsmithError(
            f"{asset} for '{partition}' has no version '{version}'. "
            "List them with: actsmith sql 'FROM versions'"
        )

    def input_of(self, manifest: Manifest, asset: str) -> Manifest:
        """The version of `asset`, in the same partition, that `manifest` was made from."""
        version = manifest.inputs[f"{asset}/{manifest.partition}"]
        return self.require(asset, manifest.partition, version)

    def current(self, asset: str = "*") -> list[Manifest]:
        """The current version of each partition, of one asset or of all."""
        paths = sorted(self.home.glob(f"manifests/{asset}/*/current.json"))
        return [Manifest.model_validate_json(path.read_bytes()) for path in paths]

    def versions(self, asset: str = "*") -> list[Manifest]:
        """Every version ever published, oldest first."""
        paths = (p for p in self.home.glob(f"manifests/{asset}/*/*.json") if p.stem != "current")
        manifests = (Manifest.model_validate_json(path.read_bytes()) for path in paths)
        return sorted(manifests, key=lambda manifest: manifest.created)

    # Specs.

    def save_spec(self, spec: Spec) -> None:
        path, text = self._spec_path(type(spec), spec.name), spec.model_dump_json(indent=2)
        if not path.exists() or path.read_bytes() != text.encode():
            self._write(path, text)

    def delete_spec(self, spec: Spec) -> None:
        self._spec_path(type(spec), spec.name).unlink(missing_ok=True)

    def spec_names(self, kind: type[Spec]) -> list[str]:
        return sorted(path.stem for path in self.home.glob(f"specs/{kind.kind}/*.json"))

    def specs(self, kind: type[AnySpec]) -> list[AnySpec]:
        return [self.spec(kind, name) for name in self.spec_names(kind)]

    def find_spec(self, kind: type[AnySpec], name: str) -> AnySpec | None:
        path = self._spec_path(kind, name)
        if not (is_name(name) and path.exists()):
            return None
        try:
            return kind.model_validate_json(path.read_bytes())
        except ValidationError as error:
            raise ActsmithError(f"{path} is not valid: {describe(error)}. Mend it.") from error

    def spec(self, kind: type[AnySpec], name: str) -> AnySpec:
        spec = self.find_spec(kind, name)
        if spec is None:
            known = ", ".join(self.spec_names(kind)[:20]) or "none"
            raise ActsmithError(
                f"There is no {kind.noun} named '{name}' (known: {known}). "
                f"Add it with: {kind.remedy}"
            )
        return spec

    def _spec_path(self, kind: type[Spec], name: str) -> Path:
        return self.home / "specs" / kind.kind / f"{name}.json"

    def _write(self, path: Path, text: str) -> None:
        self.folder()
        write_atomically(path, text.encode())

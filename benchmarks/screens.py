"""Speed and memory of synthesis. Run it on an otherwise idle machine.

python benchmarks/screens.py ratio --scenes 100     verified and stored, against merely drawn
python benchmarks/screens.py scaling --scenes 600   one worker against two, start-up included
python benchmarks/screens.py memory --scenes 10000  a worker's peak memory
"""

import resource
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from time import perf_counter
from typing import Annotated

import psutil
import typer

from actsmith.screens.maker import Maker
from actsmith.screens.plan import SCENES_PER_UNIT, make_plan
from actsmith.screens.rows import Rows, encode
from actsmith.screens.scene import Unusable
from actsmith.screens.spec import SynthSpec
from actsmith.screens.stage import modalities, synthesise
from actsmith.store.store import Store
from actsmith.workers import Workers

app = typer.Typer(add_completion=False, help=__doc__)
Only = Annotated[list[str] | None, typer.Option("--modality", help="By default, all.")]
_WARM_UP = 10


@dataclass
class Timing:
    scenes: int = 0
    samples: int = 0
    drawn: float = 0
    stored: float = 0


@app.command()
def ratio(scenes: int = 100, only: Only = None) -> None:
    """Each unit of scenes is timed both ways in turn, in one warm worker."""
    print("modality  toolkit  scenes  drawn ms  stored ms  ratio  samples/s a worker")
    for name in only or modalities():
        (timings,) = Workers(1).map(partial(_time_both_ways, scenes), [name])
        for toolkit, t in sorted(timings.items(), reverse=True):
            print(
                f"{name:9} {toolkit:8} {t.scenes:6} {1000 * t.drawn / t.scenes:9.0f} "
                f"{1000 * t.stored / t.scenes:10.0f} {t.drawn / t.stored:6.2f} "
                f"{t.samples / t.stored:10.0f}"
            )


@app.command()
def scaling(scenes: int = 600, only: Only = None) -> None:
    """The whole stage on a new store, with whatever mix of toolkits the modality has."""
    print("modality  samples  1 worker /s  2 workers /s  speed-up  same samples")
    for name in only or modalities():
        rates, versions = [], set()
        for count in (1, 2):
            with tempfile.TemporaryDirectory() as home:
                started = perf_counter()
                made = synthesise(Store(home), SynthSpec(name=name, scenes=scenes), Workers(count))
                samples = made.traces.manifest.rows("samples")
                rates.append(samples / (perf_counter() - started))
                versions.add(made.traces.manifest.version)
        print(
            f"{name:9} {samples:7} {rates[0]:12.0f} {rates[1]:13.0f} {rates[1] / rates[0]:9.2f}"
            f"  {len(versions) == 1}"
        )


@app.command()
def memory(scenes: int = 10_000, only: Only = None) -> None:
    """One worker makes all of the scenes, an equal share of each modality in turn."""
    names = only or modalities()
    print("modality  the worker's peak MB after each quarter, then its browser's MB", flush=True)
    list(Workers(1).map(partial(_print_peaks, scenes // len(names)), [names]))


def _time_both_ways(scenes: int, name: str) -> dict[str, Timing]:
    with tempfile.TemporaryDirectory() as home:
        store = Store(home)
        maker = Maker(make_plan(store, SynthSpec(name=name)))
        _store(maker, store, range(scenes, scenes + _WARM_UP))
        indices = defaultdict(list)
        for index in range(scenes):
            indices["browser" if maker.kind_at(index).browser else "qt"].append(index)
        return {toolkit: _time(maker, store, found) for toolkit, found in indices.items()}


def _time(maker: Maker, store: Store, indices: list[int]) -> Timing:
    timing = Timing(len(indices))
    for turn, unit in enumerate(_units(indices)):
        # Whichever goes second finds warmer caches, so they take turns.
        for storing in (True, False) if turn % 2 else (False, True):
            started = perf_counter()
            if storing:
                timing.samples += _store(maker, store, unit)
                timing.stored += perf_counter() - started
            else:
                _draw(maker, unit)
                timing.drawn += perf_counter() - started
    return timing


def _print_peaks(scenes: int, names: list[str]) -> None:
    for name in names:
        peaks = []
        with tempfile.TemporaryDirectory() as home:
            plan = make_plan(Store(home), SynthSpec(name=name))
            for quarter in range(4):
                for unit in _units(range(quarter * scenes // 4, (quarter + 1) * scenes // 4)):
                    with tempfile.TemporaryDirectory() as discarded:
                        _store(Maker(plan), Store(discarded), unit)
                peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
        browser = sum(c.memory_full_info().pss for c in psutil.Process().children(recursive=True))
        print(f"{name:9}", *(f"{p:6.0f}" for p in [*peaks, browser / 2**20]), flush=True)


def _units(indices: Iterable[int]) -> Iterator[list[int]]:
    supply = iter(indices)
    return iter(lambda: list(islice(supply, SCENES_PER_UNIT)), [])


def _draw(maker: Maker, indices: Iterable[int]) -> None:
    for index in indices:
        with suppress(Unusable), maker.open(index) as live:
            encode(live.scene.pixels, live.scene.image_format)


def _store(maker: Maker, store: Store, indices: Iterable[int]) -> int:
    rows = Rows(store)
    for index in indices:
        maker.add_scene(rows, index)
    return rows.write().rows("samples")


if __name__ == "__main__":
    app()

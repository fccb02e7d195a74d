"""Drag a file onto a folder, into a drop zone, or into another window."""

from dataclasses import dataclass
from random import Random

from actsmith.screens.effects import Check, equals
from actsmith.screens.elements import Named
from actsmith.screens.geometry import Box, Point
from actsmith.screens.gui.controls import legible
from actsmith.screens.gui.desktop.naming import Name, name_item
from actsmith.screens.gui.desktop.scene import KINDS, DesktopScene
from actsmith.screens.gui.desktop.views import Files, Item
from actsmith.screens.gui.desktop.windows import Window
from actsmith.screens.gui.desktop.zones import DropZone
from actsmith.screens.proposal import Proposal, banned, drag, target
from actsmith.screens.qt.widgets import box_of
from actsmith.screens.registry import operation


@dataclass(frozen=True)
class _Landing:
    rule: str
    name: Name
    box: Box
    point: Point
    effect: Check
    window: str | None
    holes: tuple[Box, ...] = ()


@operation(*KINDS, weight=1.4)
def drop_file(scene: DesktopScene, rng: Random) -> Proposal | None:
    files = [
        item for view in scene.every(Files) for item in view.items if item.entry.noun == "file"
    ]
    if not files:
        return None
    file = rng.choice(files)
    ways = [_on_folder, *rng.sample([_in_zone, _in_window], 2)]
    ways = ways[::-1] if rng.random() < 0.6 else ways
    landing = next(filter(None, (way(scene, rng, file) for way in ways)), None)
    name = name_item(scene, rng, file)
    if landing is None or name is None or _hidden_by_source(scene, file, landing):
        return None
    return Proposal(
        scene.say(rng, f"drop.{landing.rule}", file=name.phrase, place=landing.name.phrase),
        [drag(file.grip, landing.point)],
        [target(file.element.box, 1), target(landing.box, 2), *map(banned, landing.holes)],
        [landing.effect],
        [*name.readings, *landing.name.readings],
        [file.element],
    )


def _hidden_by_source(scene: DesktopScene, file: Item, landing: _Landing) -> bool:
    """A desktop raises the window that a drag starts in, which may then cover the landing place."""
    return landing.window != file.view.window and any(
        window.title == file.view.window and window.box.overlap(landing.box).area
        for window in scene.every(Window)
    )


def _on_folder(scene: DesktopScene, rng: Random, file: Item) -> _Landing | None:
    folders = [item for view in scene.every(Files) for item in view.items if item.entry.takes_files]
    folder = rng.choice(folders) if folders else None
    name = name_item(scene, rng, folder) if folder else None
    if folder is None or name is None:
        return None
    effect = equals(f"{folder.view.key}.dropped", [file.entry.name, folder.entry.name])
    return _Landing(
        folder.entry.noun, name, folder.element.box, folder.grip, effect, folder.view.window
    )


def _in_zone(scene: DesktopScene, rng: Random, file: Item) -> _Landing | None:
    zone = scene.pick(rng, DropZone)
    if zone is None or not legible(scene, Named(zone.label)):
        return None
    box = box_of(zone.widget)
    if not scene.clear(zone.widget, box):
        return None
    name = Name(scene.phrase(rng, "drop.zone_name", label=zone.label), [Named(zone.label)])
    return _Landing("zone", name, box, box.centre, equals(zone.key, file.entry.name), zone.window)


def _in_window(scene: DesktopScene, rng: Random, file: Item) -> _Landing | None:
    views = [v for v in scene.every(Files) if v.area == "window" and v.window != file.view.window]
    view = rng.choice(views) if views else None
    named = scene.name_window(rng, view.window) if view and view.window else None
    if view is None or named is None or not scene.clear(view.port, view.box):
        return None
    spots = (view.box.at(across / 10, down / 10) for down in (7, 8, 9) for across in (5, 7, 9))
    blank = (p for p in spots if not any(i.element.box.inset(-6).holds(p) for i in view.items))
    if (point := next(blank, None)) is None:
        return None
    taken = tuple(item.element.box for item in view.items)
    effect = equals(f"{view.key}.dropped", [file.entry.name, ""])
    return _Landing(
        "window", Name(named[0], [named[1]]), view.box, point, effect, view.window, taken
    )

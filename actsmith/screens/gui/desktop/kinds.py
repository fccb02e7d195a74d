"""The desktop scenes: one application in its frame, or several windows on a desktop."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random

from qtpy.QtWidgets import QWidget

from actsmith.screens.frames.frame import Frame
from actsmith.screens.geometry import Box
from actsmith.screens.gui.desktop.apps import files, lists, player, web
from actsmith.screens.gui.desktop.apps.settings import settings as settings_app
from actsmith.screens.gui.desktop.host import Host, made_up
from actsmith.screens.gui.desktop.scene import DesktopScene
from actsmith.screens.gui.desktop.windows import Window
from actsmith.screens.registry import scene_kind
from actsmith.screens.scene import SceneContext

_FRAMES = Path(__file__).parents[1] / "frames"
_SMALLEST = (440, 400)


@dataclass(frozen=True)
class App:
    recipe: Path
    document: str  # the rule of `data/words.yaml` that names what it has open
    fill: Callable[[Host, QWidget, str], None]


_FILES = App(_FRAMES / "files.yaml", "folder", files.file_manager)
_PLAYER = App(_FRAMES / "player.yaml", "song", player.media_player)
_ORGANISER = App(_FRAMES / "organiser.yaml", "project", lists.organiser)
_SETTINGS = App(_FRAMES / "settings.yaml", "section", settings_app)
_SHOP = App(_FRAMES / "browser.yaml", "shop", web.web_shop)
_UPLOAD = App(_FRAMES / "browser.yaml", "portal", web.upload_form)


@scene_kind(weight=2)
def file_manager(context: SceneContext) -> DesktopScene:
    return _alone(context, _FILES)


@scene_kind(weight=1.5)
def media_player(context: SceneContext) -> DesktopScene:
    return _alone(context, _PLAYER)


@scene_kind(weight=1.5)
def organiser(context: SceneContext) -> DesktopScene:
    return _alone(context, _ORGANISER)


@scene_kind(weight=1.5)
def settings(context: SceneContext) -> DesktopScene:
    return _alone(context, _SETTINGS)


@scene_kind(weight=1.5)
def web_shop(context: SceneContext) -> DesktopScene:
    return _alone(context, _SHOP)


@scene_kind(weight=4)
def desktop(context: SceneContext) -> DesktopScene:
    frame, rng = Frame(context, None), context.rng
    host, area = Host(frame), frame.root.area
    left = files.desktop_icons(host, frame.body) if rng.random() < 0.75 else 0
    boxes = _arrange(Box(left, area.top, area.right, area.bottom).inset(12), rng)
    others = rng.sample([_FILES, _UPLOAD, _PLAYER, _ORGANISER, _SETTINGS, _SHOP], 2)
    front = [_FILES, rng.choice([_FILES, _UPLOAD])] if rng.random() < 0.45 else others
    behind = rng.choice([app for app in (_ORGANISER, _SETTINGS, _SHOP) if app not in front])
    for app, box in zip([behind, *rng.sample(front, 2)][-len(boxes) :], boxes, strict=True):
        document = host.fresh(partial(host.say, app.document))
        window = host.add(Window(host, box, app.recipe, {"document": document}))
        app.fill(replace(host, window=window.title), window.body, document)
    return DesktopScene(host)


def _alone(context: SceneContext, app: App) -> DesktopScene:
    document = made_up(context.rng, app.document)
    host = Host(Frame(context, app.recipe, document=document))
    app.fill(host, host.frame.body, host.fresh(lambda: document))
    return DesktopScene(host)


def _arrange(area: Box, rng: Random) -> list[Box]:
    """Two windows side by side, which may overlap, and at times another behind them."""
    middle, overlap = area.at(rng.uniform(0.42, 0.58), 0).x, rng.choice([-8, -8, -8, 120])
    cells = [
        Box(area.left, area.top, middle + overlap, area.bottom),
        Box(middle - overlap, area.top, area.right, area.bottom),
    ]
    rng.shuffle(cells)
    behind = [_within(area, 0.4, 0.6, rng)] if rng.random() < 0.3 else []
    return [*behind, *(_within(cell, 0.6, 0.95, rng) for cell in cells)]


def _within(cell: Box, least: float, most: float, rng: Random) -> Box:
    width, height = (
        int(min(room, max(smallest, room * rng.uniform(least, most))))
        for room, smallest in zip((cell.width, cell.height), _SMALLEST, strict=True)
    )
    left = round(cell.left + rng.uniform(0, cell.width - width))
    return Box.sized(left, round(cell.top + rng.uniform(0, cell.height - height)), width, height)

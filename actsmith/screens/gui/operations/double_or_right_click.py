"""Double-click an item to open it, or right-click it for its menu."""

from random import Random

from actsmith.screens.effects import equals
from actsmith.screens.gui.desktop.naming import name_item
from actsmith.screens.gui.desktop.scene import KINDS, DesktopScene
from actsmith.screens.gui.desktop.views import Files, Rows, View
from actsmith.screens.proposal import Proposal, double_click, right_click, target
from actsmith.screens.registry import operation


@operation(*KINDS)
def double_or_right_click(scene: DesktopScene, rng: Random) -> Proposal | None:
    views: list[View] = [*scene.every(Files), *scene.every(Rows)]
    items = [item for view in views for item in view.items]
    item = rng.choice(items) if items else None
    name = name_item(scene, rng, item) if item else None
    if item is None or name is None:
        return None
    gesture, event = rng.choice([(double_click, "opened"), (right_click, "menu")])
    return Proposal(
        scene.say(rng, f"item.{event}", item=name.phrase),
        [gesture(item.grip)],
        [target(item.element.box)],
        [equals(f"{item.view.key}.{event}", item.entry.name)],
        name.readings,
        [item.element],
    )

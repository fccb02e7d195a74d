"""One application window, laid out from its recipe around an empty body."""

from collections.abc import Mapping
from random import Random
from typing import Any, Literal

from qtpy.QtWidgets import QWidget

from actsmith.screens.frames import bars, toolbars
from actsmith.screens.frames.look import Look
from actsmith.screens.frames.recipe import Recipe
from actsmith.screens.frames.surface import Face, Surface
from actsmith.screens.geometry import Box
from actsmith.screens.qt.widgets import rect_of

# A side panel is left out rather than squeeze the body below this.
_NARROWEST_BODY = 720


class AppWindow(Surface):
    """`fields` fills the recipe: `document`, `tabs`, `address`, status texts and panel rows."""

    def __init__(
        self,
        parent: QWidget,
        look: Look,
        name: str,
        box: Box,
        recipe: Recipe,
        fields: Mapping[str, Any],
        rng: Random,
    ) -> None:
        super().__init__(parent, look, name)
        self.setGeometry(rect_of(box))
        self._recipe, self._fields, self._rng = recipe, fields, rng
        self._free = Box(0, 0, self.width(), self.height())
        self.fill(self._free, look.colours.base)
        self._add_title()
        self._add_commands(rng.choice(recipe.layouts))
        self._add_surroundings()
        self.body = QWidget(self)
        self.body.setGeometry(rect_of(self._free))

    def _take(self, side: Literal["top", "bottom", "left", "right"], size: float) -> Box:
        left, top, right, bottom = (
            self._free.left,
            self._free.top,
            self._free.right,
            self._free.bottom,
        )
        taken, self._free = {
            "top": (Box(left, top, right, top + size), Box(left, top + size, right, bottom)),
            "bottom": (
                Box(left, bottom - size, right, bottom),
                Box(left, top, right, bottom - size),
            ),
            "left": (Box(left, top, left + size, bottom), Box(left + size, top, right, bottom)),
            "right": (Box(right - size, top, right, bottom), Box(left, top, right - size, bottom)),
        }[side]
        return taken

    def _add_title(self) -> None:
        parts = [self._fields.get("document"), self._rng.choice(self._recipe.names)]
        self.title = " - ".join(filter(None, parts))
        self.title_box = self._take("top", self.look.title_height)
        bars.title_bar(self, self.title_box, self.title, self._rng)

    def _add_commands(self, layout: str) -> None:
        recipe, rng = self._recipe, self._rng
        # Dropping a group now and then moves every later button, so none has a fixed place.
        names = [name for name in recipe.groups if len(recipe.groups) < 4 or rng.random() < 0.85]
        groups = {name: recipe.group(name) for name in names}
        if recipe.address:
            self._add_tabs()
        if layout == "ribbon":
            tabs = recipe.ribbon_tabs or recipe.menus
            bars.menu_bar(self, self._take("top", bars.MENU_HEIGHT), tabs, as_tabs=True)
            toolbars.ribbon(self, self._take("top", toolbars.RIBBON_HEIGHT), groups, rng)
        if layout in ("toolbar", "menus"):
            bars.menu_bar(self, self._take("top", bars.MENU_HEIGHT), recipe.menus)
        if layout in ("toolbar", "plain"):
            box = self._take("top", toolbars.TOOLBAR_HEIGHT)
            end = toolbars.toolbar(self, box, groups, rng)
            if recipe.address:
                self._add_address(Box(end, box.top + 5, box.right - 40, box.bottom - 5))

    def _add_address(self, box: Box) -> None:
        colours = self.look.colours
        text = self.shorten(self._fields.get("address", ""), box.width - 40)
        face = Face(text, "lock lock", "row", 14, "", colours.muted, colours.field, colours.line)
        self.control(box, face, "field", "Address bar", "type a web address")

    def _add_tabs(self) -> None:
        if self._rng.random() < self._recipe.tabs:
            current = self._fields.get("document") or "Untitled"
            names = [name for name in self._fields.get("tabs", []) if name != current]
            names.insert(self._rng.randint(0, min(2, len(names))), current)
            bars.document_tabs(self, self._take("top", bars.TABS_HEIGHT), names, current)

    def _add_surroundings(self) -> None:
        recipe, rng = self._recipe, self._rng
        if recipe.status:
            texts = [text.format_map(self._fields) for text in recipe.status]
            bars.status_bar(self, self._take("bottom", bars.STATUS_HEIGHT), texts, rng)
        if recipe.rail and rng.random() < recipe.rail_chance:
            groups = {name: recipe.group(name) for name in recipe.rail}
            toolbars.rail(self, self._take("left", toolbars.RAIL_WIDTH), groups)
        for panel in recipe.panels:
            width = rng.randint(180, 260)
            roomy = panel.chance >= 1 or self._free.width - width >= _NARROWEST_BODY
            rows = self._fields[panel.rows] if isinstance(panel.rows, str) else panel.rows
            if rng.random() < panel.chance and roomy and rows:
                box = self._take(panel.side, width)
                bars.side_panel(self, box, rng.choice(panel.titles), rows, panel.icon, rng)
        if not recipe.address:
            self._add_tabs()

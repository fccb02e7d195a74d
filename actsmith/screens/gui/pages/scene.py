"""A real page in Chromium, alone or inside a browser's window."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import cos, pi, sin

from pydantic import ValidationError

from actsmith.screens.chromium.scene import ChromiumScene
from actsmith.screens.chromium.viewport import Viewport
from actsmith.screens.elements import Element
from actsmith.screens.geometry import Box, Point
from actsmith.screens.gui.pages.captions import caption_icons
from actsmith.screens.gui.pages.icons import meaning_of
from actsmith.screens.gui.pages.inputs.archives import open_index
from actsmith.screens.gui.pages.layout import Control, Label, Layout
from actsmith.screens.gui.pages.load import SCRIPTS, Server, load
from actsmith.screens.gui.pages.sampling import choose_targets, spare
from actsmith.screens.gui.pages.screen import pick_viewport
from actsmith.screens.registry import scene_kind
from actsmith.screens.scene import SceneContext, Unusable
from actsmith.screens.verify import SMALLEST_TEXT, stands_out
from actsmith.web.archive.exchange import digest

_WEIGHT, _SCROLLED = 8, 0.45
_FEWEST_CHARACTERS, _MOST_BROKEN = 20, 0.2
_UNFILLED = re.compile(r"\{\{\s*[\w.$]+\s*\}\}")


class PageScene(ChromiumScene):
    def __init__(self, context: SceneContext, viewport: Viewport) -> None:
        try:
            super().__init__(context, viewport, SCRIPTS / "page.js")
            self.page = Layout.model_validate(self.layout)
        except (ValidationError, ValueError, TypeError, KeyError) as error:
            raise Unusable("its scripts broke the reader") from error
        shown: list[Label] = [*self.page.labels, *self.page.controls]
        if sum(len(each.text) for each in shown) < _FEWEST_CHARACTERS:
            raise Unusable("it renders blank")
        unfilled = sum(bool(_UNFILLED.fullmatch(each.text)) for each in shown)
        if self.page.broken > _MOST_BROKEN or unfilled:
            raise Unusable("it renders broken")

    def parts(self) -> Iterator[Element]:
        yield from map(self._control, self.page.controls)
        for number, label in enumerate(self.page.labels):
            box, traits = self.on_screen(*label.ink), {"shown": self._shown_share(label)}
            yield Element(
                f"text{number}", "label", box, label.text, traits=traits, text_size=label.size
            )

    def list_elements(self) -> Iterable[Element]:
        # The window is a picture only, and takes no click.
        around = map(spare, self.viewport.window.elements if self.viewport.window else ())
        elements = [*self.parts(), *around]
        if self.context.spec.vision:
            elements = caption_icons(self, elements, self.context.spec.vision)
        return choose_targets(self, elements)

    def _control(self, control: Control) -> Element:
        traits: dict[str, object] = {
            "shown": self._shown_share(control),
            "spare": not control.usable,
            "captioned": control.captioned,
            "outlines": [rounded(self.on_screen(*p.edges), p.radius) for p in control.patches],
        }
        meaning = meaning_of(control.name if control.role == "icon" else "")
        if control.role == "icon":
            traits["icon"] = digest(control.look.encode())
        if control.of and (control.text or meaning.name):
            traits["of"] = control.of
        return Element(
            control.id,
            control.role,
            self._aim(control),
            control.text,
            meaning.name,
            meaning.function,
            traits,
            text_size=control.size,
        )

    def _shown_share(self, label: Label) -> float:
        """What cannot be read in full is no target, but may still be taken for one."""
        legible = (
            label.clear
            and not 0 < label.size * self.scale < SMALLEST_TEXT
            and self._has_glyphs(label.text)
            and stands_out(self, self.on_screen(*label.ink))
        )
        return 1 if legible else 0.5

    def _has_glyphs(self, text: str) -> bool:
        rare = {character for character in text if not character.isascii()}
        return "\ufffd" not in rare and all(map(self.context.fonts.able, rare))

    def _aim(self, control: Control) -> Box:
        """A link may be a whole card or row, and the gold click should still be on its words."""
        ink = self.on_screen(*control.ink)
        patch = self.on_screen(*control.patches[0].edges) if control.patches else ink
        is_on_words = control.text and len(control.patches) == 1 and not control.captioned
        return ink.overlap(patch) if is_on_words else patch


def rounded(box: Box, radius: float) -> tuple[Point, ...]:
    """A polygon that lies inside the box with its corners rounded."""
    radius = min(radius, box.width / 2, box.height / 2)
    if radius < 2:
        return box.corners()
    core = box.inset(radius)
    centres = (core.at(0, 0), core.at(1, 0), core.at(1, 1), core.at(0, 1))
    points = [
        centre.moved(radius * cos(angle), radius * sin(angle))
        for corner, centre in enumerate(centres)
        for angle in (pi * (1 + corner / 2 + step / 6) for step in range(4))
    ]
    return tuple(
        b for a, b in pairwise([points[-1], *points]) if abs(a.x - b.x) + abs(a.y - b.y) > 0.01
    )


@scene_kind(weight=lambda context: _WEIGHT * bool(context.sources["pages"]), browser=True)
def real_page(context: SceneContext) -> PageScene:
    rng = context.rng
    page = rng.choice(context.sources["pages"])
    # By address, so that a page stays in its split when its content changes.
    context.split_key = context.provenance["url"] = page.name
    server = Server(open_index(context.store.home, page.path))
    viewport = pick_viewport(context, page.name, page.data["title"])
    try:
        load(viewport.open(), server, page.name, rng.random() * (rng.random() < _SCROLLED))
        if server.missing_styles:
            context.provenance["missing_styles"] = str(len(server.missing_styles))
        return PageScene(context, viewport)
    except Unusable as error:
        raise Unusable(f"{page.name}: {error}") from error

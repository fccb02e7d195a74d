"""An editor's window with an empty page: the screen's size, the frame, the view and the paper."""

from dataclasses import replace
from pathlib import Path

from qtpy.QtCore import Qt
from qtpy.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen
from qtpy.QtWidgets import QGraphicsPathItem, QGraphicsSimpleTextItem

from actsmith.screens.canvas.catalogue import DATA
from actsmith.screens.canvas.colours import ink_on
from actsmith.screens.canvas.figure import Label
from actsmith.screens.elements import Element
from actsmith.screens.frames.frame import Frame
from actsmith.screens.frames.look import Look, mix, pick_look
from actsmith.screens.frames.recipe import load_recipe
from actsmith.screens.frames.surface import text_width
from actsmith.screens.geometry import Box, Point
from actsmith.screens.grammar import load_grammar
from actsmith.screens.graphics.paths import area_path
from actsmith.screens.graphics.tools import Tool
from actsmith.screens.graphics.view import EditorView, ToolView
from actsmith.screens.qt.app import load_font, qfont
from actsmith.screens.qt.widgets import box_of
from actsmith.screens.scene import SceneContext, Unusable

FRAMES = Path(__file__).with_name("frames")
# Of the screenshot, in its own pixels.
WIDTHS, HEIGHTS = (800, 2560), (600, 1440)
_PAGES = {"slides": "slide", "whiteboard": "board", "diagram": "canvas", "plotter": "chart"}
_LIGHT_PAPER = ("#ffffff",) * 5 + ("#f7f5ef", "#f1f5fb", "#fafafa", "#f3f8f2")
_DARK_PAPER = ("#1e1f24", "#14213a", "#23302b", "#2b2b2b")
_STRIP_WIDTH, _LINE_HEIGHT = 170, 1.3
_FRAME_TRIES = 12


class Desk:
    def __init__(
        self, context: SceneContext, app: str, tool: Tool | None = None, tool_name: str = "Pointer"
    ) -> None:
        self.context, self.rng, self.app = context, context.rng, app
        self.tool, self.tool_name, self.noun = tool, tool_name.lower(), _PAGES[app]
        rng = self.rng
        self.slide = rng.randint(1, 4)
        self.slides = self.slide + rng.randint(0, 5)
        self.frame = self._open_frame(tool_name)
        self.look = self.frame.look
        dark = rng.random() < (0.75 if self.look.dark and app != "slides" else 0.1)
        self.paper = rng.choice(_DARK_PAPER if dark else _LIGHT_PAPER)
        self.ink = ink_on(self.paper)
        self.font = load_font(context.fonts, context.fonts.pick(rng, "sans", "Aa0?"))
        self.notes: list[Element] = []  # whatever is written on the page, outside its figures
        self._add_view()

    def say(self, rule: str) -> str:
        return load_grammar(DATA / "content.yaml").text(self.rng, rule)

    def label(self, lines: list[str], centre: Point, size: int, colour: str = "") -> Label:
        width = max(text_width(self.font, size, False, line) for line in lines)
        box = Box.around(centre, width / 2, len(lines) * size * _LINE_HEIGHT / 2)
        return Label(tuple(lines), box, self.font, size, colour or self.ink)

    def write(self, label: Label, role: str, **anchors: Point) -> Element:
        """Puts text on the paper, and lists it."""
        self.view.add(*text_items(label))
        element = self.text_element(f"{role}{len(self.notes)}", role, label)
        self.notes.append(replace(element, anchors=anchors))
        return self.notes[-1]

    def text_element(self, name: str, role: str, label: Label) -> Element:
        return Element(
            name,
            role,
            label.box,
            label.text,
            font=label.font,
            text_size=label.size,
            owner=self.view.viewport(),
        )

    def draw(self, path: QPainterPath, fill: str = "", line: str = "", width: float = 1) -> None:
        """Puts something on the paper that the mouse ignores."""
        self.view.add(painted(path, fill, line, width))

    def _open_frame(self, tool_name: str) -> Frame:
        """Toolbars leave buttons out, but a tool that instructions call active must be seen."""
        context, recipe = self.context, FRAMES / f"{self.app}.yaml"
        for _ in range(_FRAME_TRIES):
            frame = Frame(
                context,
                recipe,
                _pick_look(context, recipe),
                document=context.content.title(),
                tabs=[context.content.title()],
                slide=self.slide,
                slides=self.slides,
                zoom=self.rng.choice([67, 75, 90, 100, 100, 125]),
            )
            if _show_tool(frame, tool_name) or self.tool is None:
                return frame
            frame.close()
        raise Unusable(f"no toolbar had room for the {self.tool_name} tool")

    def _add_view(self) -> None:
        body, colours = box_of(self.frame.body), self.look.colours
        has_strip = self.app == "slides" and body.width > 1000 and self.rng.random() < 0.8
        self.strip = replace(body, right=body.left + _STRIP_WIDTH) if has_strip else None
        place = replace(body, left=self.strip.right) if self.strip else body
        around = colours.workspace if self.app == "slides" else self.paper
        self.view = (
            ToolView(self.frame.body, around, self.tool, place)
            if self.tool
            else EditorView(self.frame.body, around, place)
        )
        self.page = self._add_slide(place) if self.app == "slides" else place
        if self.app in ("whiteboard", "diagram") and self.rng.random() < 0.5:
            self._add_grid(self.rng.choice([20, 24, 32, 40]))

    def _add_slide(self, place: Box) -> Box:
        room = place.inset(self.rng.randint(16, 44) if place.height > 480 else 12)
        aspect = 4 / 3 if room.height > 480 and self.rng.random() < 0.25 else 16 / 9
        half = min(room.width, room.height * aspect) // 2
        middle = Point(round(room.centre.x), round(room.centre.y))
        page = Box.around(middle, half, half // aspect)
        self.draw(area_path(page.polygon()), self.paper, self.look.colours.muted, 0.6)
        return page

    def _add_grid(self, step: int) -> None:
        # A tiled brush, since every click would be tested against lines that were items.
        tile = QImage(step, step, QImage.Format.Format_RGB32)
        tile.fill(QColor(mix(self.paper, self.ink, 0.07)))
        painter = QPainter(tile)
        painter.fillRect(1, 1, step, step, QColor(self.paper))
        painter.end()
        self.view.scene().setBackgroundBrush(QBrush(tile))


def _show_tool(frame: Frame, name: str) -> bool:
    """Highlights the tool's button, if the window has one."""
    buttons = [each for each in frame.surfaces[-1].controls.values() if each.name == name]
    for button in buttons:
        button.face = replace(button.face, fill=frame.look.selection)
    return bool(buttons)


def painted(
    path: QPainterPath, fill: str = "", line: str = "", width: float = 1, dashed: bool = False
) -> QGraphicsPathItem:
    item = QGraphicsPathItem(path)
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    item.setPen(QPen(QColor(line), width, style) if line else QPen(Qt.PenStyle.NoPen))
    if fill:
        item.setBrush(QColor(fill))
    item.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
    return item


def text_items(label: Label) -> list[QGraphicsSimpleTextItem]:
    items = []
    for number, line in enumerate(label.lines):
        item = QGraphicsSimpleTextItem(line)
        item.setFont(qfont(label.font, label.size))
        item.setBrush(QColor(label.colour))
        middle, size = label.box.at(0.5, (number + 0.5) / len(label.lines)), item.boundingRect()
        item.setPos(middle.x - size.width() / 2, middle.y - size.height() / 2)
        items.append(item)
    return items


def _pick_look(context: SceneContext, recipe: Path) -> Look:
    """A common screen, or half of the time one of any size within the limits."""
    app, rng = load_recipe(recipe), context.rng
    look = pick_look(context, app.dark, app.accents)
    if look.height * look.scale <= HEIGHTS[1] and rng.random() < 0.5:
        return look
    height = rng.randint(*HEIGHTS)
    width = min(WIDTHS[1], max(WIDTHS[0], height * rng.uniform(1.25, 2)))
    scale = rng.choice([s for s in (1, 1.25, 1.5, 2) if s == 1 or height / s >= 720])
    return replace(look, width=int(width / scale), height=int(height / scale), scale=scale)

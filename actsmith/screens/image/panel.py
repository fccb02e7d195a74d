"""The layers panel: Qt's own list, whose rows are reordered by drag and drop."""

from dataclasses import dataclass
from random import Random

from PIL import Image
from qtpy.QtCore import QRect, QSize, Qt
from qtpy.QtGui import QColor, QIcon, QPainter, QPalette, QPixmap
from qtpy.QtWidgets import QAbstractItemView, QFrame, QListWidget, QListWidgetItem

from actsmith.screens.elements import Element
from actsmith.screens.frames.icons import draw_icon, find_icon
from actsmith.screens.frames.surface import Face
from actsmith.screens.geometry import Box
from actsmith.screens.grammar import load_yaml
from actsmith.screens.image.editor import EDITOR, Editor, pixmap_of
from actsmith.screens.image.pictures.picture import Picture, Thing
from actsmith.screens.qt.widgets import box_of, rect_of

_HEAD, _FOOT, _EYE = 68, 32, 28
_BUTTONS = {
    "link-variant": "Link layers",
    "circle-half-full": "New adjustment",
    "folder": "New group",
    "plus-box": "New layer",
    "delete": "Delete layer",
}


@dataclass(frozen=True)
class Row:
    name: str
    thumbnail: Image.Image | str  # a picture, or an icon's name
    shows: str = ""


class LayersPanel(QListWidget):
    def __init__(self, editor: Editor, place: Box, rng: Random, *, telling: bool) -> None:
        """With `telling`, a layer may be named after what it shows."""
        super().__init__(editor.surface)
        self._look = editor.frame.look
        box = editor.local(place)
        _decorate(editor, box)
        area = Box(box.left + 1, box.top + _HEAD, box.right, box.bottom - _FOOT)
        self.setGeometry(rect_of(area))
        self._height = rng.choice([38, 44, 50, 56])
        self.rows = _rows(editor.picture, rng, telling)[-int(area.height // self._height - 1) :]
        self._set_up()
        self._icons = [self._icon(row) for row in self.rows]
        self._current = rng.randrange(len(self.rows))
        self.restore()

    def order(self) -> list[str]:
        return [self.item(at).text() for at in range(self.count())]

    def elements(self) -> list[Element]:
        return [
            Element(
                f"layer{at}",
                "layer",
                box_of(self.viewport(), self.visualItemRect(self.item(at))),
                text=row.name,
                traits={"shows": row.shows, "position": at},
                font=self._look.font,
                text_size=self._look.font_size,
                owner=self,
            )
            for at, row in enumerate(self.rows)
        ]

    def restore(self) -> None:
        if self.order() != [row.name for row in self.rows]:
            self.clear()
            for row, icon in zip(self.rows, self._icons, strict=True):
                QListWidgetItem(icon, row.name, self).setSizeHint(QSize(1, self._height))
            self.doItemsLayout()
        self.setCurrentRow(self._current)

    def _set_up(self) -> None:
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Base, QColor(self._look.colours.panel))
        self.setPalette(palette)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setIconSize(QSize(_EYE + self._height + 6, self._height - 8))
        self.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAutoScroll(False)

    def _icon(self, row: Row) -> QIcon:
        size, look = self.iconSize(), self._look
        pixmap = QPixmap(size * look.scale)
        pixmap.setDevicePixelRatio(look.scale)
        pixmap.fill(Qt.GlobalColor.transparent)
        painter = QPainter(pixmap)
        eye, cell = QRect(0, 0, _EYE, size.height()), QRect(_EYE, 0, self._height, size.height())
        draw_icon(painter, find_icon("eye eye", look.icon_set), eye, 15, look.colours.muted)
        painter.fillRect(cell, QColor("#e4e4e4"))
        if isinstance(row.thumbnail, str):
            draw_icon(painter, find_icon(row.thumbnail), cell, 20, "#444444")
        else:
            small = row.thumbnail.copy()
            small.thumbnail((cell.width() * look.scale, cell.height() * look.scale))
            spot = QRect(0, 0, round(small.width / look.scale), round(small.height / look.scale))
            spot.moveCenter(cell.center())
            painter.drawPixmap(spot, pixmap_of(small))
        painter.end()
        icon = QIcon(pixmap)
        icon.addPixmap(pixmap, QIcon.Mode.Selected)
        return icon


def _rows(picture: Picture, rng: Random, telling: bool) -> list[Row]:
    """From the top of the stack down."""
    words = load_yaml(EDITOR)
    stem, by_name = rng.choice(words["layer_names"]), telling and rng.random() < 0.5
    numbers = rng.sample(range(1, len(picture.things) + 3), len(picture.things))
    rows: list[Row] = []
    for number, thing in zip(numbers, picture.things, strict=True):
        alone = sum(other.name == thing.name for other in picture.things) == 1
        named = by_name and alone and 0 < len(thing.name) < 17
        name = thing.name.capitalize() if named else f"{stem} {number}"
        rows.insert(0, Row(name, _thumbnail(picture, thing), thing.name if thing.image else ""))
    for name in rng.sample(sorted(words["adjustments"]), rng.randint(0, 2)):
        rows.insert(rng.randint(0, len(rows)), Row(f"{name} 1", words["adjustments"][name]))
    return [*rows, Row(rng.choice(words["backdrop_names"]), picture.backdrop)]


def _thumbnail(picture: Picture, thing: Thing) -> Image.Image:
    if thing.image:
        return thing.image
    box, zoom = thing.box, picture.backdrop.width / picture.box.width
    part = box.moved(-picture.box.left, -picture.box.top).inset(-2)
    left, top, right, bottom = (e * zoom for e in (part.left, part.top, part.right, part.bottom))
    return picture.backdrop.crop((int(left), int(top), int(right) + 1, int(bottom) + 1))


def _decorate(editor: Editor, box: Box) -> None:
    surface, colours = editor.surface, editor.frame.look.colours
    surface.fill(box, colours.panel)
    surface.fill(Box.sized(box.left, box.top, 1, box.height), colours.line)
    title = surface.label(Box.sized(box.left + 12, box.top + 4, 80, 26), "Layers", bold=True)
    surface.label(Box.sized(title.right + 18, box.top + 4, 80, 26), "Channels", colours.muted)
    half = (box.width - 28) / 2
    for at, (name, value) in enumerate((("Blend mode", "Normal"), ("Opacity", "100%"))):
        face = Face(value, "chevron-down", "dropdown", 14, "", "", colours.field, colours.line)
        cell = Box.sized(box.left + 10 + at * (half + 8), box.top + 36, half, 23)
        surface.control(cell, face, "dropdown", name)
    for y in (box.top + _HEAD - 1, box.bottom - _FOOT):
        surface.fill(Box.sized(box.left, y, box.width, 1), colours.line)
    for at, (icon, name) in enumerate(_BUTTONS.items()):
        cell = Box.sized(box.right - 30 * (len(_BUTTONS) - at) - 6, box.bottom - 29, 28, 26)
        surface.control(cell, Face(icon=icon, icon_colour=colours.muted), "icon", name)

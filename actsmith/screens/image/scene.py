"""What every photo editor scene has: a picture in a view, with a layer for each of its things."""

from collections.abc import Iterable
from functools import cached_property
from random import Random

import shapely
from PIL import Image
from qtpy.QtCore import QPointF, Qt
from qtpy.QtGui import QColor, QPen, QTransform
from qtpy.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsPixmapItem
from shapely.geometry.base import BaseGeometry

from actsmith.screens.effects import State
from actsmith.screens.elements import Element
from actsmith.screens.geometry import Box, Point
from actsmith.screens.graphics.layers import Layer
from actsmith.screens.graphics.paths import area_path
from actsmith.screens.graphics.view import EditorView
from actsmith.screens.image.editor import Editor, pixmap_of
from actsmith.screens.image.masks import deepest, grown
from actsmith.screens.image.naming import describe
from actsmith.screens.image.panel import LayersPanel
from actsmith.screens.image.pictures.photo import OUTLINES
from actsmith.screens.image.pictures.picture import Thing
from actsmith.screens.qt.scene import QtScene

BACKGROUND = "background"
# A layer takes the mouse this far outside its mask, which covers the rounding to whole pixels.
REACH = 1.6
# A thing can be a target if this share of it shows, and a disc of this radius fits inside.
LEAST_SHOWN, _LEAST_DEPTH = 0.7, 9
# The same for a disc that avoids its holes, through which the backdrop shows.
_LEAST_SOLID = 4


class PhotoScene(QtScene):
    image_format = "jpg"
    # True where the layers can be dragged, and so may be named after what they show.
    movable = False

    def __init__(self, editor: Editor, view: EditorView, *options: str) -> None:
        self.view, self.picture, self.tool = view, editor.picture, editor.tool
        editor.show_options(*options)
        view.add(_image_item(self.picture.backdrop, self.picture.box))
        self.layers = [self._layer(thing) for thing in self.picture.things]
        view.add(*self.layers)
        rng = editor.frame.context.rng
        place = editor.panel
        self.panel = LayersPanel(editor, place, rng, telling=self.movable) if place else None
        self._taken: set[tuple[str, Thing]] = set()
        super().__init__(editor.frame)

    @cached_property
    def visible(self) -> dict[str, BaseGeometry]:
        """For each thing, the part that no layer in front of it takes the mouse over."""
        things, shown = self.picture.things, {}
        for at, thing in enumerate(things):
            near = thing.box.inset(-2 * REACH)
            covers = [
                grown(t.area, 2 * REACH) for t in things[at + 1 :] if t.box.overlap(near).area
            ]
            shown[thing.id] = thing.area - shapely.union_all(covers) if covers else thing.area
        return shown

    @cached_property
    def middles(self) -> dict[Thing, Point]:
        """The things that are plain enough to be targets, and the best point of each."""
        shown = [thing for thing in self.picture.things if self._share(thing) >= LEAST_SHOWN]
        points = {thing: best_point(self.visible[thing.id], thing.solid) for thing in shown}
        return {thing: point for thing, point in points.items() if point is not None}

    @cached_property
    def objects(self) -> list[Element]:
        return list(describe(self.picture, self.view))

    def fresh(self, purpose: str, among: Iterable[Thing], rng: Random) -> list[Thing]:
        """One thing that has not yet been tried for this purpose, or none."""
        left = [thing for thing in among if (purpose, thing) not in self._taken]
        chosen = rng.sample(left, min(1, len(left)))
        self._taken.update((purpose, thing) for thing in chosen)
        return chosen

    def under(self, point: Point, ignoring: Layer | None = None) -> str | None:
        """What Qt finds at a point: a thing, the background, or nothing."""
        for item in self.view.scene().items(QPointF(*point)):
            if isinstance(item, Layer) and item is not ignoring:
                return item.name
        return BACKGROUND if self.picture.box.inset(-1).holds(point) else None

    def parts(self) -> Iterable[Element]:
        rows = self.panel.elements() if self.panel is not None else []
        return [*self.objects, *rows]

    def exposure(self, element: Element) -> float:
        shares = [self._share(thing) for thing in self.picture.things if thing.id == element.id]
        return super().exposure(element) * min(shares, default=1)

    def report(self) -> State:
        return {} if self.panel is None else {"layer_order": self.panel.order}

    def restore(self) -> None:
        if self.panel is not None:
            self.panel.restore()

    def _share(self, thing: Thing) -> float:
        return float(self.visible[thing.id].area / thing.area.area)

    def _layer(self, thing: Thing) -> Layer:
        layer = Layer(thing.id, grown(thing.area, REACH).simplify(0.1), movable=self.movable)
        layer.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsSelectable, self.movable)
        if thing.image and thing.place:
            layer.draw(_image_item(thing.image, thing.place))
        if thing.outline:
            for colour, width in (("#101010", 5), (OUTLINES[thing.outline], 3)):
                line = QGraphicsPathItem(area_path(thing.area))
                line.setPen(QPen(QColor(colour), width, join=Qt.PenJoinStyle.RoundJoin))
                layer.draw(line)
        return layer


def best_point(visible: BaseGeometry, solid: BaseGeometry) -> Point | None:
    """Where a person would aim: well inside a thing, and not in a hole such as a ring's."""
    if grown(visible, -_LEAST_DEPTH).is_empty or not (body := visible & solid).area:
        return None
    point, depth = deepest(body)
    return point if depth >= _LEAST_SOLID else None


def _image_item(image: Image.Image, box: Box) -> QGraphicsPixmapItem:
    item = QGraphicsPixmapItem(pixmap_of(image))
    item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
    item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
    item.setTransform(QTransform.fromScale(box.width / image.width, box.height / image.height))
    item.setPos(box.left, box.top)
    return item

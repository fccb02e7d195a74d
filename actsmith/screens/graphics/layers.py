"""Things in a view that Qt selects and moves."""

import shapely
from qtpy.QtCore import Qt
from qtpy.QtGui import QPen
from qtpy.QtWidgets import QGraphicsItem, QGraphicsPathItem

from actsmith.screens.geometry import Point
from actsmith.screens.graphics.paths import area_path, point_of


class Layer(QGraphicsPathItem):
    """An unseen item that takes the mouse over `area`. Its children, given to `draw`, show it.

    So Qt draws no dashed box of its own round a selected layer, and hit tests never call Python.
    """

    def __init__(self, name: str, area: shapely.Geometry, *, movable: bool = True) -> None:
        super().__init__(area_path(area))
        self.name = name
        self.setPen(QPen(Qt.PenStyle.NoPen))
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsSelectable)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsMovable, movable)

    def draw(self, *children: QGraphicsItem) -> None:
        for child in children:
            child.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
            child.setParentItem(self)

    @property
    def offset(self) -> Point:
        """How far it has been dragged."""
        return point_of(self.pos())

    def restore(self, *, selected: bool = False) -> None:
        self.setPos(0, 0)
        self.setSelected(selected)

"""Where widgets are, and how much of them shows, in a scene's coordinates."""

import cv2
import numpy as np
import shapely
from qtpy.QtCore import QPoint, QRect, QRectF, Qt
from qtpy.QtGui import QImage
from qtpy.QtWidgets import QWidget

from actsmith.screens.geometry import Box
from actsmith.screens.scene import Pixels


def box_of(widget: QWidget, rect: QRect | QRectF | None = None) -> Box:
    """The place on screen of a widget, or of a rectangle in that widget's own coordinates."""
    origin = widget.mapTo(widget.window(), QPoint(0, 0))
    rect = widget.rect() if rect is None else rect
    return Box.sized(origin.x() + rect.x(), origin.y() + rect.y(), rect.width(), rect.height())


def rect_of(box: Box) -> QRect:
    return QRect(round(box.left), round(box.top), round(box.width), round(box.height))


def pixels_of(image: QImage) -> Pixels:
    """A copy of a 32-bit image."""
    bits = image.constBits()
    # PyQt gives a bare pointer, where PySide gives a sized view.
    if hasattr(bits, "setsize"):
        bits.setsize(image.sizeInBytes())
    canvas = np.frombuffer(bits, np.uint8).reshape(image.height(), image.width(), 4)
    return np.asarray(cv2.cvtColor(canvas, cv2.COLOR_BGRA2BGR), np.uint8)


def exposure(widget: QWidget, box: Box) -> float:
    """The share of `box`, drawn by `widget`, that no ancestor clips and no other widget covers.

    Overlays that are transparent to the mouse are taken to be transparent to the eye.
    """
    if not widget.isVisible() or not box.area:
        return 0.0
    shown, covers = box, []
    while parent := widget.parentWidget():
        shown = shown.overlap(box_of(widget))
        origin = box_of(parent)
        rect = rect_of(shown.inset(-1).moved(-origin.left, -origin.top))
        covers += [box_of(sibling) for sibling in _above(widget, parent, rect)]
        widget = parent
    shown = shown.overlap(box_of(widget))
    covers = [cover for cover in covers if cover.overlap(shown).area]
    if not covers:
        return shown.area / box.area
    hidden = shapely.union_all([cover.overlap(shown).polygon() for cover in covers])
    return round((shown.area - hidden.area) / box.area, 6)


def _above(widget: QWidget, parent: QWidget, rect: QRect) -> list[QWidget]:
    # Qt keeps a widget's children in stacking order.
    siblings = parent.children()
    return [
        sibling
        for sibling in siblings[siblings.index(widget) + 1 :]
        if isinstance(sibling, QWidget)
        and sibling.geometry().intersects(rect)
        and sibling.isVisible()
        and not sibling.testAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    ]

"""Between a scene's geometry, Qt's and shapely's."""

from collections.abc import Iterable, Sequence

import shapely
from qtpy.QtCore import QPointF, QRectF
from qtpy.QtGui import QPainterPath, QPolygonF

from actsmith.screens.geometry import Box, Point
from actsmith.screens.proposal import Zone, target

_SLIVER = 4


def point_of(point: QPointF) -> Point:
    return Point(point.x(), point.y())


def qrect(box: Box) -> QRectF:
    return QRectF(box.left, box.top, box.width, box.height)


def line_path(points: Iterable[Sequence[float]], *, closed: bool = False) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
    if closed:
        path.closeSubpath()
    return path


def area_path(area: shapely.Geometry) -> QPainterPath:
    path = QPainterPath()
    for ring in shapely.get_rings(shapely.get_parts(area)):
        path.addPath(line_path(shapely.get_coordinates(ring).tolist(), closed=True))
    return path


def area_targets(area: shapely.Geometry, rank: int = 1) -> list[Zone]:
    """Targets that together cover an area, which may have holes and separate parts."""
    return [target(piece, rank) for piece in _without_holes(area)]


def _without_holes(area: shapely.Geometry) -> list[shapely.Polygon]:
    pieces = []
    for part in shapely.get_parts(area):
        if part.area < _SLIVER:
            continue
        if not part.interiors:
            pieces.append(part)
            continue
        left, top, right, bottom = part.bounds
        cut = shapely.Polygon(part.interiors[0]).representative_point().x
        for half in (shapely.box(left, top, cut, bottom), shapely.box(cut, top, right, bottom)):
            pieces += _without_holes(part.intersection(half))
    return pieces

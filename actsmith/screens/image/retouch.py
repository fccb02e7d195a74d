"""The tools that work on masks. Each scene reports what its stroke did to every thing's mask."""

from collections.abc import Callable
from functools import partial
from statistics import median

import shapely
from qtpy.QtGui import QColor, QPen
from shapely.geometry.base import BaseGeometry

from actsmith.screens.effects import State
from actsmith.screens.geometry import Box, Point
from actsmith.screens.graphics.paths import qrect
from actsmith.screens.graphics.tools import StrokeTool
from actsmith.screens.graphics.view import ToolView
from actsmith.screens.image.editor import Editor, open_editor
from actsmith.screens.image.pictures.picture import Thing
from actsmith.screens.image.scene import PhotoScene
from actsmith.screens.registry import scene_kind
from actsmith.screens.scene import SceneContext

Measure = Callable[[Thing], float]
_CLICK = 3


class StrokeScene(PhotoScene):
    """A click picks what is under it. `measures` are reported as "<measure>:<thing>"."""

    def __init__(self, editor: Editor, *options: str) -> None:
        self.stroke = StrokeTool()
        view = ToolView(editor.surface, editor.desk, self.stroke, editor.workspace)
        super().__init__(editor, view, *options)

    def measures(self) -> dict[str, Measure]:
        return {}

    def report(self) -> State:
        state, points = dict(super().report()), self.stroke.points
        if not points:
            return state
        state |= {"press_x": points[0].x, "press_y": points[0].y}
        state |= {"release_x": points[-1].x, "release_y": points[-1].y}
        if all(map(Box.around(points[0], _CLICK).holds, points)):
            return state | {"picked": self.under(points[0])}
        for name, measure in self.measures().items():
            state |= {f"{name}:{t.id}": partial(measure, t) for t in self.picture.things}
        return state

    def restore(self) -> None:
        super().restore()
        self.stroke.clear()

    def line(self) -> shapely.LineString:
        return shapely.LineString(self.stroke.points)

    def strayed(self, thing: Thing) -> float:
        """How far the stroke went from the thing."""
        return overhang(self.line().convex_hull, thing.hull)


class LassoScene(StrokeScene):
    """The loop is pulled taut on release, so that the order of its points cannot matter.

    The scorer does not see that order either.
    """

    def measures(self) -> dict[str, Measure]:
        return {"selected": lambda t: covered(t, self.line().convex_hull), "strayed": self.strayed}


class BrushScene(StrokeScene):
    def __init__(self, editor: Editor) -> None:
        self.radius = round(0.29 * median(map(breadth, editor.picture.things)))
        super().__init__(editor, f"Size: {2 * self.radius} px")
        self._show_tip(editor)

    def paint(self, line: BaseGeometry) -> BaseGeometry:
        return shapely.buffer(line.simplify(1), self.radius, quad_segs=4)

    def measures(self) -> dict[str, Measure]:
        return {
            "painted": lambda thing: covered(thing, self.paint(self.line())),
            "short": self._short,
            "strayed": self.strayed,
        }

    def _short(self, thing: Thing) -> float:
        """How far the paint stops short of the thing's ends, as a share of its breadth."""
        return max(0, overhang(thing.hull, self.line().convex_hull) - self.radius) / breadth(thing)

    def _show_tip(self, editor: Editor) -> None:
        """The brush's ring rests clear of every thing, where there is room for it."""
        rng, room = editor.frame.context.rng, editor.workspace.inset(self.radius + 4)
        for _ in range(20):
            ring = Box.around(room.at(rng.random(), rng.random()), self.radius)
            if not any(ring.overlap(thing.box).area for thing in self.picture.things):
                for colour, width in (("#202020", 2.6), ("#ffffff", 1.2)):
                    self.view.scene().addEllipse(qrect(ring), QPen(QColor(colour), width))
                return


class LiquifyScene(StrokeScene):
    """The stretch of contour nearest the press is drawn out to where the drag ends."""

    def measures(self) -> dict[str, Measure]:
        return {
            "grew": self._grew,
            "press_depth": lambda thing: depth(thing, self.stroke.points[0]),
            "release_depth": lambda thing: depth(thing, self.stroke.points[-1]),
        }

    def _grew(self, thing: Thing) -> float:
        """The share by which the thing's mask has grown; negative where it has shrunk."""
        press, release = shapely.Point(self.stroke.points[0]), shapely.Point(self.stroke.points[-1])
        contour = thing.area.boundary
        held = contour.intersection(press.buffer(contour.distance(press) + 0.15 * thing.size))
        pull = shapely.union(held, release.buffer(2)).convex_hull
        warped = thing.area - pull if thing.area.contains(release) else thing.area | pull
        return float(warped.area / thing.area.area - 1)


def covered(thing: Thing, shape: BaseGeometry) -> float:
    return min(1.0, float(thing.area.intersection(shape).area / thing.area.area))


def overhang(one: BaseGeometry, other: BaseGeometry) -> float:
    """How far one convex shape sticks out of another."""
    return float(shapely.distance(shapely.points(shapely.get_coordinates(one)), other).max())


def breadth(thing: Thing) -> float:
    return 2 * float(shapely.minimum_bounding_radius(thing.hull))


def depth(thing: Thing, point: Point) -> float:
    """How far inside the thing's contour a point is; negative outside."""
    spot = shapely.Point(point)
    return float(thing.area.boundary.distance(spot)) * (1 if thing.area.contains(spot) else -1)


@scene_kind(weight=1)
def selection(context: SceneContext) -> StrokeScene:
    return StrokeScene(open_editor(context, "Object selection", 0.5))


@scene_kind(weight=2)
def lasso(context: SceneContext) -> LassoScene:
    return LassoScene(open_editor(context, "Lasso", 0.4))


@scene_kind(weight=2)
def brush(context: SceneContext) -> BrushScene:
    tool = context.rng.choice(["Object eraser", "Selection brush"])
    return BrushScene(open_editor(context, tool, 0.4))


@scene_kind(weight=1)
def liquify(context: SceneContext) -> LiquifyScene:
    return LiquifyScene(open_editor(context, "Liquify", 0.4))

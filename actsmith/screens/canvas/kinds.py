"""The kinds of canvas scene. Each has one tool in hand, which settles what a drag does."""

from actsmith.screens.canvas import charts
from actsmith.screens.canvas.compose import scatter
from actsmith.screens.canvas.desk import Desk
from actsmith.screens.canvas.dots import DotScene, outline_dots, scattered_dots
from actsmith.screens.canvas.figure import ports_of
from actsmith.screens.canvas.flowchart import flowchart
from actsmith.screens.canvas.regions import AIM
from actsmith.screens.canvas.scene import CanvasScene
from actsmith.screens.canvas.selection import pick_selection
from actsmith.screens.graphics.tools import PolygonTool, SpanTool, StrokeTool
from actsmith.screens.registry import scene_kind
from actsmith.screens.scene import SceneContext

WITH_POINTER = ("slide", "whiteboard", "diagram")
_EDITORS = ("slides", "whiteboard", "diagram")
# Two clicks on one named point can be this far apart.
_CLOSING_REACH = 3 * AIM


@scene_kind(weight=32)
def slide(context: SceneContext) -> CanvasScene:
    return _loose_shapes(Desk(context, "slides"))


@scene_kind(weight=22)
def whiteboard(context: SceneContext) -> CanvasScene:
    return _loose_shapes(Desk(context, context.rng.choice(["whiteboard", "whiteboard", "diagram"])))


@scene_kind(weight=9)
def diagram(context: SceneContext) -> CanvasScene:
    desk = Desk(context, context.rng.choice(_EDITORS[1:]))
    drawing = flowchart(desk)
    return CanvasScene(desk, drawing, pick_selection(desk, drawing, editing_points=0))


@scene_kind(weight=7)
def wiring(context: SceneContext) -> CanvasScene:
    desk = Desk(context, context.rng.choice(_EDITORS), SpanTool(), "Connector")
    if context.rng.random() < 0.3:
        return CanvasScene(desk, scatter(desk, overlaps=False))
    drawing = flowchart(desk, joined=0.65)
    if context.rng.random() < 0.7:
        for node in drawing.figures:
            node.ports = ports_of(node)
    return CanvasScene(desk, drawing)


@scene_kind(weight=7)
def sketch(context: SceneContext) -> CanvasScene:
    tool = context.rng.choice(["Rectangle", "Rectangle", "Ellipse"])
    desk = Desk(context, context.rng.choice(_EDITORS), SpanTool(), tool)
    return CanvasScene(desk, scatter(desk, overlaps=False))


@scene_kind(weight=4)
def polygon(context: SceneContext) -> CanvasScene:
    desk = Desk(context, context.rng.choice(_EDITORS), PolygonTool(_CLOSING_REACH), "Polygon")
    if context.rng.random() < 0.5:
        return DotScene(desk, scattered_dots(desk))
    return CanvasScene(desk, scatter(desk, overlaps=False, least=7))


@scene_kind(weight=5)
def dot_to_dot(context: SceneContext) -> CanvasScene:
    desk = Desk(context, context.rng.choice(_EDITORS[1:]), StrokeTool(), "Pen")
    return DotScene(desk, outline_dots(desk))


@scene_kind(weight=2)
def bar_chart(context: SceneContext) -> CanvasScene:
    return charts.BarScene(Desk(context, "plotter"))


@scene_kind(weight=2)
def line_chart(context: SceneContext) -> CanvasScene:
    return charts.LineScene(Desk(context, "plotter"))


@scene_kind(weight=2)
def graph_paper(context: SceneContext) -> CanvasScene:
    return charts.graph_paper(Desk(context, "plotter", PolygonTool(_CLOSING_REACH), "Polygon"))


@scene_kind(weight=2)
def marked_curve(context: SceneContext) -> CanvasScene:
    return charts.marked_curve(Desk(context, "plotter", StrokeTool(), "Pen"))


def _loose_shapes(desk: Desk) -> CanvasScene:
    drawing = scatter(desk)
    return CanvasScene(desk, drawing, pick_selection(desk, drawing, editing_points=0.4))

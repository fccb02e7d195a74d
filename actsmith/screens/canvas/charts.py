"""Bar charts, line charts and graphs of functions, drawn by matplotlib in an editor."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from actsmith.screens.canvas.catalogue import catalogue
from actsmith.screens.canvas.colours import Paint, mistaken_for, pick_paint
from actsmith.screens.canvas.compose import Drawing
from actsmith.screens.canvas.desk import Desk
from actsmith.screens.canvas.dots import Dot, DotScene
from actsmith.screens.canvas.figure import Figure
from actsmith.screens.canvas.plotting import Plot, plotting
from actsmith.screens.canvas.scene import CanvasScene
from actsmith.screens.canvas.selection import Selection, pick_style
from actsmith.screens.content import WORDS
from actsmith.screens.elements import Element
from actsmith.screens.geometry import Box, Point
from actsmith.screens.grammar import load_yaml
from actsmith.screens.graphics.handles import VertexHandles

_LEVELS = 8
_STRONG = ["red", "orange", "green", "blue", "purple", "gold", "cyan", "grey"]


@dataclass(frozen=True)
class Bar:
    figure: Figure
    category: Element
    series: str | None  # None where there is only one
    value: float


class BarScene(CanvasScene):
    def __init__(self, desk: Desk) -> None:
        rng, drawing = desk.rng, Drawing()
        names = desk.context.content.several("department", rng.choice([1, 2, 2, 3]))
        width, boxes = 0.78 / len(names), []
        with plotting(desk) as plot:
            count, step = _set_up(desk, plot, rng.randint(4, 6))
            for row, (name, paint) in enumerate(zip(names, _paints(desk, len(names)), strict=True)):
                xs = [x + (row + 0.5) * width - 0.39 for x in range(count)]
                values = [step * rng.uniform(1, _LEVELS - 0.2) for _ in xs]
                plot.axes.bar(xs, values, width, color=paint.fill, label=name)
                for column, (x, value) in enumerate(zip(xs, values, strict=True)):
                    corners = *plot.point(x - width / 2, value), *plot.point(x + width / 2, 0)
                    boxes.append((Box(*corners), column, name if len(names) > 1 else None, value))
            _add_legend(plot, names)
        shape, self.bars = catalogue()["rectangle"], []
        for box, column, series, value in boxes:
            drawing.add(Figure("", shape, shape.place(box), None, noun="bar"))
            self.bars.append(Bar(drawing.figures[-1], plot.x_labels[column], series, value))
        super().__init__(desk, drawing)


class LineScene(CanvasScene):
    """One series is selected, and has a handle on each point."""

    def __init__(self, desk: Desk) -> None:
        rng = desk.rng
        names = desk.context.content.several("city", rng.choice([1, 2, 3]))
        with plotting(desk) as plot:
            count, step = _set_up(desk, plot, rng.randint(5, 7))
            for name, paint in zip(names, _paints(desk, len(names)), strict=True):
                values = [step * rng.uniform(0.6, _LEVELS - 0.6) for _ in range(count)]
                plot.axes.plot(range(count), values, color=paint.fill, label=name, linewidth=2.5)
            _add_legend(plot, names)
        self.series = names[-1] if len(names) > 1 else None
        self.categories = plot.x_labels
        # The height on screen of each gridline inside the chart, by its value.
        self.levels = {step * k: round(plot.point(0, step * k).y) for k in range(1, _LEVELS)}
        points = [plot.point(x, value) for x, value in enumerate(values)]
        handles = VertexHandles(desk.view, points, pick_style(desk))
        super().__init__(desk, Drawing(), Selection(vertices=handles))


def graph_paper(desk: Desk) -> DotScene:
    """Curves over a grid, whose crossings are named by their coordinates."""
    with plotting(desk) as plot:
        xs, ys = _set_up_graph(desk, plot)
        for paint in _paints(desk, desk.rng.randint(1, 2)):
            fine = np.linspace(xs[0], xs[-1], 200)
            plot.axes.plot(fine, _curve(desk, xs, ys, fine), color=paint.fill, linewidth=2)
    dots = [
        Dot(f"({x}, {y})", _whole(plot.point(x, y)), label)
        for x, label in zip(xs[1:-1], plot.x_labels[1:-1], strict=True)
        for y in ys[1:-1]
    ]
    return DotScene(desk, dots)


def marked_curve(desk: Desk) -> DotScene:
    """A curve with a marker at each whole x."""
    with plotting(desk) as plot:
        xs, ys = _set_up_graph(desk, plot)
        fine = np.linspace(xs[0], xs[-1], 20 * (len(xs) - 1) + 1)
        values, (paint,) = _curve(desk, xs, ys, fine), _paints(desk, 1)
        plot.axes.plot(fine, values, ":", color=paint.fill, linewidth=1.2)
        plot.axes.plot(xs[1:-1], values[20:-1:20], "o", color=paint.fill, markersize=10)
    marks = zip(xs[1:-1], values[20:-1:20], plot.x_labels[1:-1], strict=True)
    return DotScene(desk, [Dot(f"x = {x}", _whole(plot.point(x, y)), at) for x, y, at in marks])


def _set_up(desk: Desk, plot: Plot, count: int) -> tuple[int, int]:
    """Labels the axes, and gives the number of categories and the step between gridlines."""
    rng, months = desk.rng, load_yaml(WORDS)["month"]
    start, year = rng.randint(0, 12 - count), rng.randint(2008, 2020)
    weeks = [f"Week {start + k + 1}" for k in range(count)]
    names = rng.choice(
        [months[start : start + count], [str(year + k) for k in range(count)], weeks]
    )
    step = rng.choice([1, 2, 5, 10, 20, 25, 50, 100])
    plot.axes.set_xticks(range(count), names)
    plot.axes.set_yticks(range(0, step * _LEVELS + 1, step))
    plot.axes.set(xlim=(-0.6, count - 0.4), ylim=(0, step * _LEVELS), ylabel=desk.say("measure"))
    plot.axes.set_title(desk.context.content.company())
    return count, step


def _add_legend(plot: Plot, names: Sequence[str]) -> None:
    if len(names) > 1:
        plot.axes.legend(loc=(0, 1), ncols=len(names), fontsize=12, frameon=False, borderpad=0.2)


def _set_up_graph(desk: Desk, plot: Plot) -> tuple[range, range]:
    rng = desk.rng
    left, bottom = rng.randint(-7, 0), rng.randint(-5, 0)
    xs, ys = range(left, left + rng.randint(10, 13)), range(bottom, bottom + rng.randint(7, 9))
    plot.axes.set(xticks=xs, yticks=ys, xlim=(left, xs[-1]), ylim=(bottom, ys[-1]))
    plot.axes.set(xlabel="x", ylabel="y", title=desk.context.content.title())
    return xs, ys


def _curve(desk: Desk, xs: range, ys: range, at: np.ndarray) -> np.ndarray:
    """Two waves and a slope, scaled to stay inside the axes."""
    rng = desk.rng
    waves = (np.sin(at * rng.uniform(0.3, 1.3) + rng.uniform(0, math.tau)) / k for k in (1, 2))
    raw = sum(waves) + rng.uniform(-2, 2) * at / len(xs)
    return np.asarray(ys[0] + 0.6 + (raw - raw.min()) / np.ptp(raw) * (len(ys) - 2.2))


def _paints(desk: Desk, count: int) -> list[Paint]:
    """No two of which could be mixed up."""
    names, paints = _STRONG, []
    for _ in range(count):
        paints.append(pick_paint(desk.rng, desk.paper, names))
        names = [name for name in names if name not in mistaken_for(paints[-1].colour)]
    return paints


def _whole(point: Point) -> Point:
    return Point(round(point.x), round(point.y))

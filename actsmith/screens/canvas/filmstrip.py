"""The column of slide thumbnails beside a slide."""

from collections.abc import Sequence

from qtpy.QtGui import QColor, QPainter

from actsmith.screens.canvas.desk import Desk
from actsmith.screens.canvas.figure import Figure
from actsmith.screens.frames.look import mix
from actsmith.screens.frames.surface import Surface
from actsmith.screens.geometry import Box
from actsmith.screens.graphics.paths import area_path
from actsmith.screens.qt.widgets import rect_of


def add_filmstrip(desk: Desk, strip: Box, figures: Sequence[Figure]) -> None:
    colours, whole = desk.look.colours, Box(0, 0, strip.width, strip.height)
    surface = Surface(desk.frame.body, desk.look, "filmstrip")
    surface.setGeometry(rect_of(whole))
    surface.fill(whole, colours.panel, colours.line)
    width = strip.width - 40
    height = round(width * desk.page.height / desk.page.width)
    for number in range(min(desk.slides, int((strip.height - 12) // (height + 14)))):
        box = Box.sized(28, 12 + number * (height + 14), width, height)
        is_open = number + 1 == desk.slide
        surface.label(Box.sized(9, box.top, 18, 18), str(number + 1), colours.muted)
        surface.fill(box.inset(-1 - is_open), desk.look.accent if is_open else colours.line)
        surface.fill(box, desk.paper)
        if is_open:
            _add_miniature(surface, box, desk.page, figures)
            continue
        for row in range(desk.rng.randint(1, 5)):
            line = Box.sized(box.left + 12, box.top + 12 + 11 * row, desk.rng.randint(30, 100), 3)
            surface.fill(line, mix(desk.paper, desk.ink, 0.3 if row else 0.6))
    desk.frame.surfaces.append(surface)


def _add_miniature(surface: Surface, box: Box, page: Box, figures: Sequence[Figure]) -> None:
    def draw(painter: QPainter) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(box.left, box.top)
        painter.scale(box.width / page.width, box.width / page.width)
        painter.translate(-page.left, -page.top)
        for figure in figures:
            if figure.paint:
                painter.fillPath(area_path(figure.area), QColor(figure.paint.fill))
        painter.restore()

    surface.draw(draw)

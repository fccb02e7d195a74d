"""What surrounds the text inside an editor: a ruler, line numbers, or a picture behind it."""

from qtpy.QtCore import Qt
from qtpy.QtGui import QColor, QPainter, QPalette

from actsmith.screens.elements import Element
from actsmith.screens.frames.desktop import paint_picture
from actsmith.screens.frames.frame import Frame
from actsmith.screens.frames.surface import Surface
from actsmith.screens.geometry import Box
from actsmith.screens.qt.app import qfont
from actsmith.screens.qt.widgets import box_of, rect_of
from actsmith.screens.text.editors import Editor
from actsmith.screens.text.scene import TextScene

_RIGHT = int(Qt.AlignmentFlag.AlignRight) | int(Qt.AlignmentFlag.AlignVCenter)
# How much paper lies over a background picture, so that the text stays legible.
_WASH = 200


def add_ruler(frame: Frame, left: int, width: int, height: int) -> None:
    colours = frame.look.colours
    ruler = Surface(frame.body, frame.look, "ruler")
    ruler.setGeometry(left, 0, width, height)
    ruler.fill(Box(0, 5, width, height - 3), colours.line)
    ruler.fill(Box(width // 10, 5, width - width // 10, height - 3), colours.field)
    for tick in range(1, 68):
        reach = 4 if tick % 8 == 0 else 2 if tick % 4 == 0 else 1
        ruler.fill(Box.sized(tick * width // 68, 13 - reach, 1, 2 * reach), colours.muted)


def add_gutter(scene: TextScene, width: int, ink: str) -> None:
    frame, type_ = scene.frame, scene.editor.type
    gutter = Surface(frame.body, frame.look, "gutter")
    gutter.setGeometry(0, 0, width, frame.body.height())
    origin = box_of(gutter)
    for line in scene.layout.lines:
        if line.row == 0:
            scene.line_numbers[line.paragraph] = Element(
                f"number{line.paragraph + 1}",
                "line_number",
                Box(origin.left, line.box.top, origin.right - 10, line.box.bottom),
                text=str(line.paragraph + 1),
                font=type_.family,
                text_size=type_.size,
                owner=gutter,
            )
    numbers = list(scene.line_numbers.values())

    def paint(painter: QPainter) -> None:
        painter.setFont(qfont(type_.family, type_.size))
        painter.setPen(QColor(ink))
        for number in numbers:
            box = number.box.moved(-origin.left, -origin.top)
            painter.drawText(rect_of(box), _RIGHT, number.text)

    gutter.draw(paint)
    gutter.show()


def add_backdrop(frame: Frame, editor: Editor) -> None:
    item = frame.context.rng.choice(frame.context.sources["backgrounds"])
    frame.context.provenance["background"] = item.name
    backdrop = Surface(frame.body, frame.look, "backdrop")
    backdrop.setGeometry(frame.body.rect())
    backdrop.lower()
    box, wash = Box(0, 0, backdrop.width(), backdrop.height()), QColor(editor.paper)
    wash.setAlpha(_WASH)
    backdrop.draw(lambda painter: paint_picture(painter, box, item.path))
    backdrop.draw(lambda painter: painter.fillRect(rect_of(box), wash))
    palette = editor.palette()
    palette.setColor(QPalette.ColorRole.Base, QColor(0, 0, 0, 0))
    editor.setPalette(palette)
    editor.setAutoFillBackground(False)

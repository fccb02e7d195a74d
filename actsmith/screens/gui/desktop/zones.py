"""A marked area that takes dropped files."""

from qtpy.QtCore import QRectF, Qt
from qtpy.QtGui import QColor, QDragEnterEvent, QDropEvent, QPainter, QPen
from qtpy.QtWidgets import QWidget

from actsmith.screens.frames.look import mix
from actsmith.screens.geometry import Box
from actsmith.screens.gui.desktop.host import Host, Panel, Part
from actsmith.screens.qt.widgets import rect_of


class _Catcher(QWidget):
    dropped = ""

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dropped = event.mimeData().text()
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()


class DropZone(Part):
    """The reading is the name of the file that was dropped on it."""

    def __init__(self, host: Host, panel: Panel, box: Box, label: str) -> None:
        look, self.label = host.look, label

        def outline(painter: QPainter) -> None:
            painter.setPen(QPen(QColor(look.colours.muted), 1.5, Qt.PenStyle.DashLine))
            painter.setBrush(QColor(mix(look.colours.base, look.accent, 0.06)))
            painter.drawRoundedRect(QRectF(rect_of(box)), look.radius, look.radius)

        panel.draw(outline)
        line = Box.around(box.centre, box.width / 2 - 6, 10)
        panel.icon(
            Box.around(box.centre.moved(0, -26), 16), "cloud-upload cloud-arrow-up", 30, look.accent
        )
        panel.label(line.moved(0, 4), label, align=0.5, bold=True)
        panel.label(line.moved(0, 24), host.say("drop_hint"), look.colours.muted, align=0.5)
        self.widget = _Catcher(panel)
        self.widget.setGeometry(rect_of(box))
        self.widget.setAcceptDrops(True)

    def reading(self) -> str:
        return self.widget.dropped

    def restore(self) -> None:
        self.widget.dropped = ""

"""The sizes and habits of today's desktops, told to Qt's widgets through their style."""

from functools import cache
from typing import Any

from qtpy.QtCore import Qt
from qtpy.QtWidgets import QProxyStyle, QStyle

KNOB = 19
# A window can be resized from this far on either side of its visible edge.
BORDER = 5
_HINTS = {
    QStyle.StyleHint.SH_Slider_AbsoluteSetButtons: int(Qt.MouseButton.LeftButton),
    QStyle.StyleHint.SH_Widget_Animation_Duration: 0,
    QStyle.StyleHint.SH_WindowFrame_Mask: 0,
}


class _Style(QProxyStyle):
    def __init__(self, title_height: int) -> None:
        super().__init__("Fusion")
        self._metrics = {
            QStyle.PixelMetric.PM_SliderLength: KNOB,
            QStyle.PixelMetric.PM_SliderThickness: KNOB,
            QStyle.PixelMetric.PM_MdiSubWindowFrameWidth: 2 * BORDER,
            QStyle.PixelMetric.PM_TitleBarHeight: BORDER + title_height,
        }

    def styleHint(self, hint: QStyle.StyleHint, *details: Any) -> int:
        return _HINTS[hint] if hint in _HINTS else int(super().styleHint(hint, *details))

    def pixelMetric(self, metric: QStyle.PixelMetric, *details: Any) -> int:
        return self._metrics.get(metric) or int(super().pixelMetric(metric, *details))


@cache
def desktop_style(title_height: int) -> QStyle:
    return _Style(title_height)

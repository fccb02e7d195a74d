"""Sends a trace to a live Qt window as real mouse events."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from qtpy.QtCore import QPoint, Qt, QThread, QTimer
from qtpy.QtGui import QDrag, QWindow
from qtpy.QtTest import QTest
from qtpy.QtWidgets import QApplication

from actsmith.screens.geometry import Point
from actsmith.screens.proposal import Gesture

_PLAIN = Qt.KeyboardModifier.NoModifier
_LEFT, _RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


class Mouse:
    def __init__(self, window: QWindow) -> None:
        self._window = window
        self._queue: deque[Callable[[], None]] = deque()
        self._thread, self._depth = QThread.currentThread(), 0
        # A widget that starts a QDrag blocks in an event loop of its own. The timer fires in that
        # loop, and sends the rest of the events from there.
        self._timer = QTimer()
        self._timer.timeout.connect(self._continue_inside_drag)

    def perform(self, trace: Sequence[Gesture], moves: int) -> None:
        """Plays the trace. A drag is spread over about `moves` moves, and two or more a leg."""
        self._queue.extend(event for gesture in trace for event in self._events(gesture, moves))
        self._depth = self._thread.loopLevel()
        self._timer.start(0)
        self._pump()
        self._timer.stop()
        if popup := QApplication.activePopupWidget():
            popup.close()

    def park(self) -> None:
        """Moves to the corner, so that no earlier scene's pointer leaves anything hovered."""
        QTest.mouseMove(self._window, _pixel(Point(0, 0)))

    def _pump(self) -> None:
        while self._queue:
            self._queue.popleft()()

    def _continue_inside_drag(self) -> None:
        if self._thread.loopLevel() <= self._depth:
            return
        if self._queue:
            self._pump()
        else:
            QDrag.cancel()

    def _events(self, gesture: Gesture, moves: int) -> Iterator[Callable[[], None]]:
        window, start = self._window, _pixel(gesture.points[0])
        yield partial(QTest.mouseMove, window, start)
        if gesture.kind == "drag":
            yield partial(QTest.mousePress, window, _LEFT, _PLAIN, start)
            for point in _path(gesture.points, moves):
                yield partial(QTest.mouseMove, window, _pixel(point))
            yield partial(QTest.mouseRelease, window, _LEFT, _PLAIN, _pixel(gesture.points[-1]))
        elif gesture.kind == "double_click":
            yield partial(QTest.mouseDClick, window, _LEFT, _PLAIN, start)
        else:
            button = _RIGHT if gesture.kind == "right_click" else _LEFT
            yield partial(QTest.mouseClick, window, button, _PLAIN, start)


def _path(points: Sequence[Point], moves: int) -> Iterator[Point]:
    steps = max(2, moves // (len(points) - 1))
    for a, b in pairwise(points):
        for step in range(1, steps):
            yield a.moved((b.x - a.x) * step / steps, (b.y - a.y) * step / steps)
        yield b


def _pixel(point: Point) -> QPoint:
    pixel = QPoint(math.floor(point.x), math.floor(point.y))
    # QTest takes a null point to mean the window's centre.
    return QPoint(1, 0) if pixel.isNull() else pixel

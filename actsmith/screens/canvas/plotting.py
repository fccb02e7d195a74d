"""A matplotlib figure as the paper of a page, with its coordinates and its texts."""

from collections.abc import Iterator
from contextlib import contextmanager

import matplotlib.style
import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.text import Text
from qtpy.QtCore import Qt
from qtpy.QtGui import QImage, QPixmap

from actsmith.screens.canvas.desk import Desk
from actsmith.screens.elements import Element
from actsmith.screens.geometry import Box, Point

_LIGHT_STYLES = ("default", "default", "ggplot", "bmh", "seaborn-v0_8-whitegrid", "seaborn-v0_8")
# At 72 dots an inch, one of matplotlib's points is one logical pixel.
_DPI = 72


class Plot:
    def __init__(self, desk: Desk) -> None:
        rng, room = desk.rng, desk.page
        width = int(min(room.width, rng.uniform(760, 1150)))
        height = int(min(room.height, rng.uniform(500, 720)))
        left = room.left + rng.randint(0, int(room.width - width))
        top = room.top + rng.randint(0, int(room.height - height))
        self.box, self._desk, self._scale = (
            Box.sized(left, top, width, height),
            desk,
            desk.look.scale,
        )
        self.figure = Figure(
            (width / _DPI, height / _DPI), _DPI * self._scale, facecolor=desk.paper
        )
        self.canvas = FigureCanvasAgg(self.figure)
        self.axes = self.figure.add_axes(
            (76 / width, 56 / height, 1 - 110 / width, 1 - 124 / height)
        )
        self.axes.set_axisbelow(True)
        self.x_labels: list[Element] = []

    def point(self, x: float, y: float) -> Point:
        """Where a pair of data values is on screen."""
        return self._on_screen(*self.axes.transData.transform((x, y)))

    def show(self) -> None:
        self.canvas.draw()
        pixels = np.asarray(self.canvas.buffer_rgba())
        image = QImage(pixels.data, pixels.shape[1], pixels.shape[0], QImage.Format.Format_RGBX8888)
        picture = QPixmap.fromImage(image.copy())
        picture.setDevicePixelRatio(self._scale)
        item = self._desk.view.scene().addPixmap(picture)
        item.setShapeMode(item.ShapeMode.BoundingRectShape)
        item.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        item.setPos(self.box.left, self.box.top)
        axes, legend = self.axes, self.axes.get_legend()
        self.x_labels = [self._list(text, "x_tick") for text in axes.get_xticklabels()]
        for text in axes.get_yticklabels():
            self._list(text, "y_tick")
        for text in (axes.title, axes.yaxis.label, *(legend.get_texts() if legend else ())):
            self._list(text, "chart_text")

    def _list(self, text: Text, role: str) -> Element:
        notes, extent = self._desk.notes, text.get_window_extent()
        box = Box(*self._on_screen(extent.x0, extent.y1), *self._on_screen(extent.x1, extent.y0))
        size, owner = float(text.get_fontsize()), self._desk.view.viewport()
        notes.append(
            Element(f"{role}{len(notes)}", role, box, text.get_text(), text_size=size, owner=owner)
        )
        return notes[-1]

    def _on_screen(self, x: float, y: float) -> Point:
        height = int(self.figure.bbox.height)
        return Point(
            self.box.left + float(x) / self._scale, self.box.top + (height - float(y)) / self._scale
        )


@contextmanager
def plotting(desk: Desk) -> Iterator[Plot]:
    """Draw on `plot.axes` inside, and it is put on the page. Any matplotlibrc is ignored."""
    dark = desk.ink == "#ffffff"
    style, size = "dark_background" if dark else desk.rng.choice(_LIGHT_STYLES), 13
    settings = {
        "font.family": "DejaVu Sans",
        "axes.grid": True,
        "axes.titlesize": size + 4,
        # Left to itself, matplotlib lays out every tick again to place the title.
        "axes.titley": 1.06,
        **dict.fromkeys(["axes.labelsize", "xtick.labelsize", "ytick.labelsize"], size),
        **({"grid.color": "#555555", "axes.facecolor": desk.paper} if dark else {}),
    }
    with matplotlib.style.context(["default", style, settings]):
        plot = Plot(desk)
        plot.axes.yaxis.set_label_coords(-52 / (plot.box.width - 110), 0.5)
        plot.axes.xaxis.set_label_coords(0.5, -0.08)
        yield plot
        plot.show()

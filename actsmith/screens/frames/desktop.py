"""The desktop behind the windows: wallpaper, and a task bar, dock or top bar."""

import colorsys
from functools import lru_cache

from PIL import Image, ImageOps
from qtpy.QtCore import QPointF, QRectF, Qt
from qtpy.QtGui import QColor, QImage, QPainter, QPolygonF

from actsmith.screens.frames.look import LOOKS, Look, mix
from actsmith.screens.frames.surface import Face, Surface
from actsmith.screens.geometry import Box, Point
from actsmith.screens.grammar import load_yaml
from actsmith.screens.qt.widgets import rect_of
from actsmith.screens.scene import SceneContext

_TASK_BAR, _TOP_BAR, _DOCK = 44, 26, 56
_LARGEST_WALLPAPER = (1920, 1200)


class Desktop(Surface):
    """The top-level widget of a scene. `area` is what its bars leave for windows."""

    def __init__(self, context: SceneContext, look: Look) -> None:
        super().__init__(None, look, "desktop")
        self.setWindowFlags(Qt.WindowType.FramelessWindowHint)
        self.setFixedSize(look.width, look.height)
        self._context = context
        self.area = Box(0, 0, look.width, look.height)

    def add_wallpaper(self) -> None:
        rng, screen = self._context.rng, Box(0, 0, self.look.width, self.look.height)
        if pictures := self._context.sources.get("backgrounds"):
            item = rng.choice(pictures)
            self._context.provenance["background"] = item.name
            self.draw(lambda painter: paint_picture(painter, screen, item.path))
            return
        hue, light = (
            rng.random(),
            rng.uniform(0.2, 0.35) if self.look.dark else rng.uniform(0.4, 0.7),
        )
        self.fill(screen, _colour(hue, light))
        for band in range(1, rng.randint(1, 6)):
            ridge = [screen.at(x / 4, band / 6 + rng.uniform(-0.12, 0.12)) for x in range(5)]
            points = [*ridge, screen.at(1, 1), screen.at(0, 1)]
            self._add_hill(points, _colour(hue + 0.025 * band, light * (1 - 0.1 * band)))

    def add_shadow(self, box: Box) -> None:
        """The edge of a window that is not maximised."""

        def paint(painter: QPainter) -> None:
            for spread, alpha in ((7, 10), (5, 14), (3, 20), (1, 90)):
                painter.fillRect(rect_of(box.inset(-spread)), QColor(0, 0, 0, alpha))

        self.draw(paint)

    def add_bars(self) -> None:
        look, rng, area = self.look, self._context.rng, self.area
        clock = f"{rng.randint(7, 22)}:{rng.randint(0, 59):02}"
        shade = mix(look.colours.title, look.accent, 0.08)
        if look.system in ("macos", "gnome"):
            bar = Box(0, 0, area.right, _TOP_BAR)
            ink = "#ffffff" if look.system == "gnome" else look.colours.text
            self.fill(bar, "#141414" if look.system == "gnome" else shade)
            self._add_tray(bar, f"{self._context.content.say('weekday')[:3]} {clock}", ink)
            dock = Box(0, area.bottom - _DOCK, area.right, area.bottom)
            self._add_launchers(dock, shade, centred=True)
            self.area = Box(0, bar.bottom, area.right, dock.top)
        else:
            bar = Box(0, area.bottom - _TASK_BAR, area.right, area.bottom)
            self.fill(bar, shade)
            self._add_tray(bar, clock, look.colours.text)
            self._add_launchers(bar, shade, centred=look.system == "windows")
            self.area = Box(0, 0, area.right, bar.top)

    def _add_hill(self, points: list[Point], colour: str) -> None:
        def paint(painter: QPainter) -> None:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colour))
            painter.drawPolygon(QPolygonF([QPointF(*point) for point in points]))

        self.draw(paint)

    def _add_tray(self, bar: Box, clock: str, ink: str) -> None:
        x = self.label(bar.inset(14, 0), clock, ink, align=1).left - 10
        for icon, name, function in load_yaml(LOOKS)["tray"]:
            x -= 26
            cell = Box.sized(x, bar.centre.y - 12, 26, 24)
            self.control(
                cell, Face(icon=icon, icon_size=16, icon_colour=ink), "icon", name, function
            )

    def _add_launchers(self, bar: Box, shade: str, *, centred: bool) -> None:
        rng = self._context.rng
        launchers = rng.sample(load_yaml(LOOKS)["launchers"], rng.randint(5, 11))
        side = bar.height - 8
        left = bar.centre.x - side * len(launchers) / 2 if centred else 8
        self.fill(
            Box.sized(left - 6, bar.top + 3, side * len(launchers) + 12, side + 2), shade, "", 12
        )
        for number, (icon, name, colour) in enumerate(launchers):
            face = Face(icon=f"mdi6.{icon}", icon_size=round(side * 0.72), icon_colour=colour)
            cell = Box.sized(left + side * number, bar.top + 4, side, side)
            self.control(cell, face, "launcher", name, f"launch the {name.lower()} application")


def paint_picture(painter: QPainter, box: Box, path: str) -> None:
    """Fills the box with the middle of a picture file."""
    picture = _load_picture(path)
    zoom = min(picture.width() / box.width, picture.height() / box.height)
    part = QRectF(0, 0, box.width * zoom, box.height * zoom)
    part.moveCenter(QRectF(picture.rect()).center())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(QRectF(rect_of(box)), picture, part)


@lru_cache(maxsize=8)
def _load_picture(path: str) -> QImage:
    with Image.open(path) as opened:
        opened.thumbnail(_LARGEST_WALLPAPER)
        picture = ImageOps.exif_transpose(opened).convert("RGB")
    pixels, (width, height) = picture.tobytes(), picture.size
    image = QImage(pixels, width, height, 3 * width, QImage.Format.Format_RGB888)
    return image.convertToFormat(QImage.Format.Format_RGB32)


def _colour(hue: float, light: float) -> str:
    return (
        "#" + bytes(round(255 * part) for part in colorsys.hls_to_rgb(hue % 1, light, 0.45)).hex()
    )

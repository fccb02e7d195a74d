"""The formula bar above the cells, and the sheet tabs below them."""

from actsmith.screens.frames.frame import Frame
from actsmith.screens.frames.surface import Face, Surface
from actsmith.screens.geometry import Box
from actsmith.screens.qt.widgets import rect_of

_HEIGHT = 30


class Bars(Surface):
    """Lies behind the cells, which belong in `middle`."""

    def __init__(self, frame: Frame) -> None:
        super().__init__(None, frame.look, "sheet")
        frame.fill(self)
        frame.surfaces.append(self)
        colours, width, height = frame.look.colours, self.width(), self.height()
        self.middle = rect_of(Box(0, _HEIGHT, width, height - _HEIGHT))
        self._name, self._formula = Box(6, 3, 112, 26), Box(176, 3, width - 8, 26)
        self.fill(Box(0, 0, width, height), colours.panel)
        self.fill(Box(0, _HEIGHT - 1, width, height - _HEIGHT + 1), colours.line)
        for box in (self._name, self._formula):
            self.fill(box, colours.field, colours.line, frame.look.radius)
        self.icon(Box(92, 3, 112, 26), "chevron-down", 14, colours.muted)
        for x, icon, name in ((120, "sigma", "Sum"), (146, "function-variant", "Insert function")):
            self.control(Box.sized(x, 3, 24, 23), Face(icon=icon, icon_size=16), "icon", name)
        self._add_tabs(frame, height - _HEIGHT + 1)

    def show_selection(self, address: str, text: str) -> None:
        self.label(self._name.inset(6, 0), address)
        if text:
            self.label(self._formula.inset(8, 0), text)

    def _add_tabs(self, frame: Frame, top: int) -> None:
        rng, look, x = frame.context.rng, self.look, 44
        count = rng.choice([1, 1, 2, 3, 4])
        names = [f"Sheet{number + 1}" for number in range(count)]
        if rng.random() < 0.5:
            names = frame.context.content.several("folder", count)
        current = rng.choice(names)
        self.control(Box.sized(10, top + 2, 26, 24), Face(icon="plus"), "icon", "Add sheet")
        for name in names:
            box = Box.sized(x, top, self.measure(name, bold=True) + 30, 26)
            if name == current:
                self.fill(box, look.colours.base)
                self.fill(Box(box.left + 6, box.bottom - 2, box.right - 6, box.bottom), look.accent)
            face = Face(name, bold=name == current)
            self.control(box, face, "tab", function=f"switch to the {name} sheet")
            x += int(box.width) + 2

"""The base of every scene that is made of Qt widgets inside an application frame."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence

from qtpy.QtGui import QImage
from qtpy.QtWidgets import QApplication, QWidget

from actsmith.screens.effects import State
from actsmith.screens.elements import Element
from actsmith.screens.frames.frame import Frame
from actsmith.screens.proposal import Gesture
from actsmith.screens.qt.driver import Mouse
from actsmith.screens.qt.widgets import exposure, pixels_of
from actsmith.screens.scene import Pixels, Scene


class QtScene(Scene):
    """Fill `frame.body` first: this shows the window, after which geometry can be read."""

    drag_moves = 16

    def __init__(self, frame: Frame, focus: QWidget | None = None) -> None:
        look = frame.look
        super().__init__(frame.context, look.width, look.height, look.scale, frame.noun)
        self.frame = frame
        if "background" in self.context.provenance:
            self.image_format = "jpg"
        frame.show()
        (focus or frame.root).setFocus()
        self._mouse = Mouse(frame.root.windowHandle())
        self._mouse.park()

    @abstractmethod
    def parts(self) -> Iterable[Element]:
        """The elements of the content. The frame adds its own."""

    @abstractmethod
    def report(self) -> State:
        """The content's state, read from the widgets."""

    @abstractmethod
    def restore(self) -> None:
        """Puts the content back as it was in the screenshot."""

    def list_elements(self) -> Iterable[Element]:
        return [*self.parts(), *self.frame.elements()]

    def state(self) -> State:
        return {"pressed": self.frame.pressed(), **self.report()}

    def reset(self) -> None:
        self.frame.release()
        self.restore()

    def perform(self, trace: Sequence[Gesture]) -> None:
        self._mouse.perform(trace, self.drag_moves)

    def exposure(self, element: Element) -> float:
        owner = element.owner if isinstance(element.owner, QWidget) else self.frame.body
        return exposure(owner, element.box)

    def grab(self) -> Pixels:
        # Painting at a device pixel ratio lets one process serve every scale, and stays crisp.
        image = QImage(*self.image_size, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(self.scale)
        image.fill(0)
        root = self.frame.root
        QApplication.processEvents()
        root.setUpdatesEnabled(True)
        root.render(image)
        root.setUpdatesEnabled(False)
        return pixels_of(image)

    def close(self) -> None:
        self.frame.close()

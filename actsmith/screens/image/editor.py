"""The photo editor's window: its tool rail, options bar, panels and the picture that is open."""

from dataclasses import dataclass, replace
from pathlib import Path

from PIL import Image
from qtpy.QtGui import QImage, QPixmap

from actsmith.screens.frames.frame import Frame
from actsmith.screens.frames.look import mix
from actsmith.screens.frames.surface import Face, Surface
from actsmith.screens.geometry import Box
from actsmith.screens.grammar import load_yaml
from actsmith.screens.image.inputs.artwork import DATA
from actsmith.screens.image.pictures.compose import compose
from actsmith.screens.image.pictures.photo import open_photo
from actsmith.screens.image.pictures.picture import Picture
from actsmith.screens.qt.widgets import box_of
from actsmith.screens.scene import SceneContext, Unusable

RECIPE = Path(__file__).with_name("frames") / "photo_editor.yaml"
EDITOR = DATA / "editor.yaml"
_BAR, _PADDING = 36, 26


@dataclass(frozen=True)
class Editor:
    """Its boxes are on screen."""

    frame: Frame
    surface: Surface
    tool: str
    workspace: Box
    panel: Box | None
    picture: Picture

    def local(self, box: Box) -> Box:
        origin = box_of(self.surface)
        return box.moved(-origin.left, -origin.top)

    def show_options(self, *first: str) -> None:
        """Names the tool in the options bar, with its settings, and lights its button."""
        surface, look, rng = self.surface, self.frame.look, self.frame.context.rng
        colours, bar = look.colours, Box(0, 0, self.workspace.width, _BAR)
        surface.fill(bar, colours.bar)
        surface.fill(Box(0, _BAR - 1, bar.right, _BAR), colours.line)
        for button in (c for each in self.frame.surfaces for c in each.controls.values()):
            if button.name == self.tool and button.role == "icon":
                button.face = replace(button.face, fill=look.accent, icon_colour="#ffffff")
                surface.icon(Box(8, 0, 34, _BAR), button.face.icon, 18, colours.text)
        x = surface.label(Box(38, 0, bar.right, _BAR), self.tool, bold=True).right + 22
        for option in (*first, *load_yaml(EDITOR)["options"][self.tool]):
            name, _, values = option.partition(": ")
            value = rng.choice(values.split("|"))
            width = surface.measure(value) + 32
            if x + surface.measure(name) + width + 16 > bar.right:
                break
            x = surface.label(Box(x, 0, bar.right, _BAR), name, colours.muted).right + 6
            face = Face(value, "chevron-down", "dropdown", 14, "", "", colours.field, colours.line)
            surface.control(Box.sized(x, 6, width, 23), face, "dropdown", name)
            x += width + 16

    @property
    def desk(self) -> str:
        """The colour around the picture."""
        look = self.frame.look
        return mix(look.colours.workspace, "#000000", 0.1 * look.dark)


def open_editor(context: SceneContext, tool: str, panel_chance: float) -> Editor:
    rng = context.rng
    stem = rng.choice(["IMG_", "DSC0", "PXL_", "photo-", "scan ", "edit_"])
    names = [f"{stem}{rng.randint(1000, 9999)}.{rng.choice(['jpg', 'png', 'tif'])}" for _ in "abc"]
    frame = Frame(
        context,
        RECIPE,
        document=names[0],
        tabs=names[: rng.randint(1, 3)],
        zoom=rng.choice([25, 33, 50, 67, 75]),
        megabytes=rng.randint(20, 480) / 10,
    )
    surface = Surface(frame.body, frame.look, "editor")
    frame.fill(surface)
    frame.surfaces.append(surface)
    body = box_of(frame.body)
    edge = body.right - (rng.randint(220, 290) if rng.random() < panel_chance else 0)
    workspace = Box(body.left, body.top + _BAR, edge, body.bottom)
    panel = Box(edge, body.top, body.right, body.bottom) if edge < body.right else None
    room, sources = workspace.inset(_PADDING), context.sources
    if sources["photos"] and not (sources["cutouts"] and rng.random() < 0.3):
        picture = open_photo(context, room, frame.look.scale)
    else:
        picture = compose(context, room)
    if not picture.things:
        raise Unusable("nothing in the picture is large enough to point at")
    return Editor(frame, surface, tool, workspace, panel, picture)


def pixmap_of(image: Image.Image) -> QPixmap:
    clear = image.mode == "RGBA"
    layout = QImage.Format.Format_RGBA8888 if clear else QImage.Format.Format_RGB888
    data = image.tobytes()
    wrapped = QImage(data, *image.size, len(data) // image.height, layout)
    return QPixmap.fromImage(wrapped.copy())

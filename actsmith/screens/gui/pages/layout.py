"""What scripts/page.js reports. Rectangles are in CSS pixels of the viewport."""

from pydantic import BaseModel

Edges = tuple[float, float, float, float]


class Patch(BaseModel):
    """A rectangle that takes a control's clicks."""

    edges: Edges
    radius: float


class Label(BaseModel):
    text: str
    ink: Edges
    """Where the text, or else the picture, is drawn."""
    size: float
    clear: bool
    """It shows in full, with nothing over it."""


class Control(Label):
    id: str
    role: str
    patches: list[Patch]
    name: str
    """What the markup calls it."""
    look: str
    """Equal for icons that are drawn from the same picture."""
    usable: bool
    captioned: bool
    of: str = ""
    """The heading of the card or row that sets it apart from its likes."""


class Layout(BaseModel):
    controls: list[Control]
    labels: list[Label]
    broken: float
    """The share of the viewport that failed pictures take up."""

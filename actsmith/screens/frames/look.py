"""The look of one scene: operating system, colours, interface font, screen size and scale."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from actsmith.screens.grammar import load_yaml
from actsmith.screens.scene import SceneContext

LOOKS = Path(__file__).with_name("looks.yaml")


@dataclass(frozen=True)
class Colours:
    title: str
    bar: str
    panel: str
    base: str  # behind text and lists
    workspace: str  # around a page, slide or photo
    text: str
    muted: str
    line: str
    field: str


@dataclass(frozen=True)
class Look:
    system: str  # windows, macos, gnome or classic
    dark: bool
    colours: Colours
    accent: str
    font: str
    font_size: int
    title_height: int
    radius: int
    icon_set: str
    tinted_icons: bool
    width: int
    height: int
    scale: float

    @property
    def selection(self) -> str:
        """A wash of the accent that leaves `colours.text` readable."""
        return mix(self.colours.base, self.accent, 0.55 if self.dark else 0.28)


def pick_look(context: SceneContext, dark: float = 0.3, accents: Sequence[str] = ()) -> Look:
    """`dark` is the chance of a dark theme."""
    rng, looks = context.rng, load_yaml(LOOKS)
    systems = looks["systems"]
    (name,) = rng.choices(list(systems), [system["weight"] for system in systems.values()])
    system, is_dark = systems[name], rng.random() < dark
    width, height, scale = rng.choice(looks["screens"])
    return Look(
        system=name,
        dark=is_dark,
        colours=Colours(**rng.choice(looks["dark" if is_dark else "light"])),
        accent=rng.choice(accents or looks["accents"]),
        font=context.fonts.first(system["fonts"]),
        font_size=system["size"],
        title_height=system["title_height"],
        radius=system["radius"],
        icon_set=rng.choice(["ph", "ph", "outline", "outline", "mdi6"]),
        tinted_icons=rng.random() < 0.5,
        width=width,
        height=height,
        scale=scale,
    )


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with a share of `other` stirred in. Both are written #rrggbb."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()

"""A settings application: sections down the side, and rows of switches, choices and sliders."""

from qtpy.QtWidgets import QWidget

from actsmith.screens.frames.surface import Face
from actsmith.screens.geometry import Box
from actsmith.screens.gui.desktop.axis import X, Y
from actsmith.screens.gui.desktop.host import Host, Owner, Panel, catalogue
from actsmith.screens.gui.desktop.panes import Panes
from actsmith.screens.gui.desktop.scrolling import Scroller
from actsmith.screens.gui.desktop.sliders import THICKNESS, Scale, Slider

_HEADING, _WIDEST = 44, 1000
_SWITCHES = ("toggle-switch-off-outline", "toggle-switch")


def settings(host: Host, body: QWidget, document: str) -> None:
    rng, colours, panel = host.rng, host.look.colours, host.panel(body)
    if panel.width() > 700:
        nouns = ("the sidebar", "the settings page")
        panes = host.add(Panes(host, panel, panel.box, X, rng.randint(170, 250), nouns))
        _sections(host, host.panel(panes.first, colour=colours.panel), document)
        panel = host.panel(panes.second)
    panel.label(Box(20, 0, panel.width(), _HEADING), document, bold=True)
    rest = Box(0, _HEADING, panel.width(), panel.height())
    scroller = host.add(Scroller(host, panel, rest, Y, "the settings page"))
    section = catalogue("settings")[document]
    rows = [*rng.sample(section, len(section)), *rng.sample(catalogue("general"), 14)]
    carded = rng.random() < 0.6
    for slot, row in zip(scroller.slots(rng.randint(62, 76)), rows, strict=False):
        card = Box(16, slot.top, min(slot.right - 16, _WIDEST), slot.bottom - 6)
        if carded:
            scroller.page.fill(card, colours.panel, colours.line, host.look.radius)
        else:
            scroller.page.fill(Box.sized(card.left, card.bottom + 2, card.width, 1), colours.line)
        _row(host, scroller.page, card.inset(14, 0), row)


def _sections(host: Host, panel: Panel, current: str) -> None:
    height = host.rng.randint(30, 40)
    sections = [
        each for each in catalogue("sections") if each[0] == current or host.rng.random() < 0.8
    ]
    for number, (name, icon) in enumerate(sections[: (panel.height() - 12) // height]):
        box = Box.sized(8, 10 + number * height, panel.width() - 16, height - 2)
        face = Face(name, icon, "row", fill=host.look.selection if name == current else "")
        panel.control(box, face, "item")


def _row(host: Host, page: Panel, box: Box, row: str | list[str] | dict[str, object]) -> None:
    """A name is a switch, a list is a name and its choices, and a mapping is a slider's scale."""
    rng, look, middle = host.rng, host.look, round(box.centre.y)
    if isinstance(row, dict):
        scale = Scale(**row)  # type: ignore[arg-type]
        start = page.label(box, scale.name).right + 34
        width = int(min(box.right - 18 - start, rng.randint(280, 520)))
        if width >= max(170, 62 * len(scale.stops)):
            track = Box.sized(box.right - 18 - width, middle - 20, width, THICKNESS)
            host.add(Slider(host, page, track, scale)).mark(host)
        return
    name = row if isinstance(row, str) else row[0]
    page.label(box, name)
    owner = Owner(name, "setting")
    if isinstance(row, list):
        value, colours = rng.choice(row[1:]), look.colours
        face = Face(value, "chevron-down", "dropdown", 14, fill=colours.field, border=colours.line)
        page.owned(
            owner,
            Box(box.right - 150, middle - 14, box.right, middle + 14),
            face,
            "dropdown",
            "dropdown",  # as its name too, which makes all of them alike whatever they show
        )
        return
    on, ticked = rng.random() < 0.5, look.system == "classic"
    icons = ("checkbox-blank-outline", "checkbox-marked") if ticked else _SWITCHES
    size = 22 if ticked else 48
    colour = look.accent if on else look.colours.muted
    page.owned(
        owner,
        Box(box.right - size, middle - 13, box.right, middle + 13),
        Face(icon=f"mdi6.{icons[on]}", icon_size=size, icon_colour=colour),
        "checkbox" if ticked else "switch",
        function=f"{'disable' if on else 'enable'} it",
    )

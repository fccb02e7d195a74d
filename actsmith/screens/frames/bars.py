"""Title bars, menus, tabs, side panels and status bars. Each takes the box that it fills."""

from collections.abc import Sequence
from random import Random

from actsmith.screens.frames.look import mix
from actsmith.screens.frames.surface import Face, Surface
from actsmith.screens.geometry import Box

MENU_HEIGHT, TABS_HEIGHT, STATUS_HEIGHT, ROW_HEIGHT = 28, 32, 24, 26
_CAPTION_BUTTONS = (
    ("minus minus", "Minimise", "minimise the window", "#febc2e"),
    ("crop-square square", "Maximise", "maximise the window", "#28c840"),
    ("close x", "Close", "close the window", "#ff5f57"),
)


def title_bar(surface: Surface, box: Box, title: str, rng: Random) -> None:
    look = surface.look
    painted = look.system == "classic" or (look.system == "windows" and rng.random() < 0.25)
    ink = "#ffffff" if painted else look.colours.text
    surface.fill(box, look.accent if painted else look.colours.title)
    for number, (icon, name, function, light) in enumerate(_CAPTION_BUTTONS):
        if look.system == "macos":
            cell = Box.sized(box.left + 10 + 20 * ((number + 1) % 3), box.centre.y - 8, 16, 16)
            face = Face(icon="mdi6.circle", icon_size=15, icon_colour=light)
        else:
            width = 46 if look.system == "windows" else 32
            cell = Box.sized(box.right - width * (3 - number), box.top, width, box.height)
            face = Face(icon=icon, icon_size=15, icon_colour=ink)
        surface.control(cell, face, "window_button", name, function)
    if look.system in ("macos", "gnome"):
        surface.label(box.inset(110, 0), title, ink, align=0.5, bold=True)
        return
    logo = Box.sized(box.left + 8, box.top, 22, box.height)
    surface.icon(logo, "mdi6.application", 16, ink if painted else look.accent)
    end = surface.label(Box(logo.right + 6, box.top, box.right - 150, box.bottom), title, ink).right
    search = Box.around(box.centre, 160, 11)
    if look.system == "windows" and search.left > end + 20 and rng.random() < 0.5:
        colours = look.colours
        face = Face("Search", "magnify", "row", 15, colours.muted, "", colours.field, colours.line)
        surface.control(search, face, "field", function="search for a command")


def menu_bar(surface: Surface, box: Box, names: Sequence[str], *, as_tabs: bool = False) -> float:
    """Menus, or a ribbon's tabs with the second one current. Returns where they end."""
    look = surface.look
    surface.fill(box, look.colours.title)
    x = box.left + 6
    for number, name in enumerate(names):
        cell = Box.sized(x, box.top + 1, surface.measure(name) + 18 + 4 * as_tabs, box.height - 4)
        if cell.right > box.right:
            break
        current = as_tabs and number == 1
        if current:
            surface.fill(Box.sized(x + 9, cell.bottom, cell.width - 18, 2), look.accent)
        role, noun = ("ribbon_tab", "tab") if as_tabs else ("menu", "menu")
        surface.control(cell, Face(name, bold=current), role, function=f"open the {name} {noun}")
        x = cell.right
    return x


def document_tabs(surface: Surface, box: Box, names: Sequence[str], current: str) -> None:
    colours = surface.look.colours
    surface.fill(box, mix(colours.title, colours.line, 0.4))
    x = box.left
    for name in names:
        shown = surface.shorten(name, 190)
        cell = Box.sized(x, box.top, surface.measure(shown) + 58, box.height)
        if cell.right > box.right:
            break
        if name == current:
            surface.fill(cell, colours.base)
            surface.fill(Box.sized(x, box.top, cell.width, 2), surface.look.accent)
        surface.fill(Box(cell.right - 1, box.top + 6, cell.right, box.bottom - 6), colours.line)
        ink = colours.text if name == current else colours.muted
        face = Face(shown, "file-document file-text", "row", 15, ink, surface.look.accent)
        tab = Box(x, box.top, cell.right - 26, box.bottom)
        surface.control(tab, face, "tab", function=f"switch to the {shown} tab")
        cross = Face(icon="close x", icon_size=13, icon_colour=ink)
        close = Box.sized(tab.right, box.top + 6, 20, 20)
        surface.control(close, cross, "tab_close", f"Close {shown}", f"close the {shown} tab")
        x = cell.right


def side_panel(
    surface: Surface, box: Box, title: str, rows: Sequence[str], icon: str, rng: Random
) -> None:
    colours = surface.look.colours
    surface.fill(box, colours.panel)
    for x in (box.left, box.right - 1):
        surface.fill(Box.sized(x, box.top, 1, box.height), colours.line)
    surface.label(Box.sized(box.left + 12, box.top + 4, box.width - 24, 28), title, bold=True)
    for number, row in enumerate(rows[: int((box.height - 40) // ROW_HEIGHT)]):
        cell = Box.sized(box.left + 8, box.top + 36 + ROW_HEIGHT * number, box.width - 16, 24)
        name, _, values = row.partition(": ")
        if "|" in values:
            field = Box(cell.centre.x, cell.top + 1, cell.right, cell.bottom - 1)
            surface.label(
                Box(cell.left + 4, cell.top, field.left, cell.bottom), name, colours.muted
            )
            value = rng.choice(values.split("|"))
            face = Face(value, "chevron-down", "dropdown", 14, "", "", colours.field, colours.line)
            surface.control(field, face, "dropdown", name, f"change the {name.lower()} setting")
        else:
            shown = surface.shorten(row, cell.width - 30)
            face = Face(shown, icon, "row", 16, icon_colour=colours.muted)
            surface.control(cell, face, "item", function=f"open {shown}")


def status_bar(surface: Surface, box: Box, texts: Sequence[str], rng: Random) -> None:
    look = surface.look
    painted = rng.random() < 0.25
    surface.fill(box, look.accent if painted else look.colours.title)
    surface.fill(Box.sized(box.left, box.top, box.width, 1), look.colours.line)
    ink = "#ffffff" if painted else look.colours.muted
    free, split = box.inset(12, 0), (len(texts) + 1) // 2
    for number, text in enumerate([*texts[:split], *reversed(texts[split:])]):
        if surface.measure(text) > free.width:
            break
        written = surface.label(free, text, ink, align=number >= split)
        if number < split:
            free = Box(written.right + 22, free.top, free.right, free.bottom)
        else:
            free = Box(free.left, free.top, written.left - 22, free.bottom)

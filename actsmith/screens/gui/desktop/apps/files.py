"""A file manager, and the icons on the desktop."""

from pathlib import PurePath

from qtpy.QtWidgets import QWidget

from actsmith.screens.frames.surface import Face
from actsmith.screens.geometry import Box
from actsmith.screens.gui.desktop import tabs
from actsmith.screens.gui.desktop.axis import X
from actsmith.screens.gui.desktop.entries import Entry, Layout
from actsmith.screens.gui.desktop.host import Host, Panel, catalogue
from actsmith.screens.gui.desktop.panes import Panes
from actsmith.screens.gui.desktop.views import Files

_PATH_BAR, _HEADER = 40, 26


def file_manager(host: Host, body: QWidget, document: str) -> None:
    rng, colours, panel = host.rng, host.look.colours, host.panel(body)
    top = 0
    if rng.random() < 0.3:
        host.add(tabs.Tabs(host, panel, document, "folder"))
        top = tabs.HEIGHT
    path = Box(8, top + 6, panel.width() - 8, top + _PATH_BAR - 6)
    text = rng.choice([" > ", " / "]).join([host.say("root"), document])
    face = Face(text, "monitor monitor", "row", 16, "", colours.muted, colours.field, colours.line)
    panel.control(path, face, "address")
    rest = Box(0, top + _PATH_BAR, panel.width(), panel.height())
    if rest.width < 520 or rng.random() < 0.15:
        _listing(host, host.panel(panel, rest))
        return
    size = rng.randint(130, min(280, round(rest.width / 3.4)))
    panes = host.add(Panes(host, panel, rest, X, size, ("the sidebar", "the file list")))
    _places(host, host.panel(panes.first, colour=colours.panel))
    _listing(host, host.panel(panes.second))


def desktop_icons(host: Host, body: QWidget) -> float:
    """Returns where they end."""
    rng = host.rng
    layout = Layout.tiles(rng.choice([40, 48]), rng.randint(12, 18), "#ffffff")
    rows = (body.height() - layout.gap) // (layout.height + layout.gap)
    columns = 2 if body.width() > 1500 and rng.random() < 0.6 else 1
    bin_ = Entry(rng.choice(["Trash", "Recycle Bin"]), "bin", "trash-can", "#e4e7eb")
    entries = [
        bin_,
        *_entries(host, layout, rng.randint(rows * (columns - 1) + 2, rows * columns - 1)),
    ]
    width = columns * (layout.width + layout.gap)
    host.add(Files(host, body, Box(0, 0, body.width(), body.height()), layout, entries, "desktop"))
    return width + layout.gap


def _places(host: Host, panel: Panel) -> None:
    layout = Layout(panel.width(), host.rng.choice([26, 28, 32]))
    places = [
        Entry(name, "folder", icon, host.look.accent)
        for name, icon in catalogue("places")
        if host.rng.random() < 0.8
    ]
    box = panel.box.inset(0, 6)
    places += _entries(host, layout, host.rng.randint(0, 5), folders=1)
    host.add(Files(host, panel, box, layout, places[: int(box.height // layout.height)], "sidebar"))


def _listing(host: Host, panel: Panel) -> None:
    rng, box = host.rng, panel.box
    if rng.random() < 0.7:
        layout = Layout.tiles(rng.choice([40, 48, 56, 72]), rng.randint(16, 26))
        across = (box.width - layout.gap - 16) // (layout.width + layout.gap)
        room = across * ((box.height - layout.gap) // (layout.height + layout.gap))
    else:
        first = min(rng.randint(280, 400), round(box.width * 0.62))
        columns = [left for left in (first, first + 150, first + 240) if left + 130 < box.width]
        layout = Layout(panel.width(), rng.choice([24, 26, 30]), columns=columns)
        for left, title in zip([36, *columns], ["Name", "Modified", "Size", "Type"], strict=False):
            panel.label(Box.sized(left, 0, 90, _HEADER), title, host.look.colours.muted)
        panel.fill(Box.sized(0, _HEADER - 1, box.width, 1), host.look.colours.line)
        box = Box(0, _HEADER, box.right, box.bottom)
        room = box.height // layout.height
    most = max(1, min(int(room), 44))
    entries = _entries(host, layout, rng.randint(min(most, max(5, most // 3)), most))
    host.add(Files(host, panel, box, layout, entries, "window"))


def _entries(host: Host, layout: Layout, count: int, folders: float = 0.25) -> list[Entry]:
    rng, content, entries = host.rng, host.content, []
    tint = "#f2b632" if host.look.system in ("windows", "classic") else "#58a6e8"
    for _ in range(count):
        is_folder = rng.random() < folders
        make = content.folder if is_folder else content.file_name
        name = host.fresh(make, lambda name: layout.fits(host.look, name))
        if name and is_folder:
            entries.append(Entry(name, "folder", "folder", tint, [content.date(), "", "Folder"]))
        elif name:
            icon, colour, sort = catalogue("files")[PurePath(name).suffix]
            cells = [content.date(), f"{rng.randint(2, 980)} {rng.choice(['KB', 'MB'])}", sort]
            entries.append(Entry(name, "file", icon, colour, cells, sort))
    return sorted(entries, key=lambda entry: (not entry.takes_files, entry.name.casefold()))

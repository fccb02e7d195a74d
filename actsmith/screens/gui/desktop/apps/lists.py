"""An organiser: a list to put in order, records that each have the same buttons, and a board."""

from qtpy.QtWidgets import QWidget

from actsmith.screens.frames.surface import Face
from actsmith.screens.geometry import Box
from actsmith.screens.gui.desktop import tabs
from actsmith.screens.gui.desktop.axis import X, Y
from actsmith.screens.gui.desktop.entries import Entry, Layout
from actsmith.screens.gui.desktop.host import Host, Owner, Panel, catalogue
from actsmith.screens.gui.desktop.panes import Panes
from actsmith.screens.gui.desktop.scrolling import Scroller
from actsmith.screens.gui.desktop.views import Rows

_HEADING = 38


def organiser(host: Host, body: QWidget, document: str) -> None:
    rng, panel = host.rng, host.panel(body)
    if rng.random() < 0.6:
        host.add(tabs.Tabs(host, panel, document, "project"))
        panel = host.panel(panel, Box(0, tabs.HEIGHT, panel.width(), panel.height()))
    noun = rng.choice(["task", "stop", "chapter"])
    show, called = rng.choice([(_records, "the list of records"), (_board, "the board")])
    if panel.width() < 800:
        if rng.random() < 0.5:
            ordered_list(host, panel, noun)
        else:
            show(host, panel)
        return
    axis = Y if panel.height() > 640 and rng.random() < 0.4 else X
    size = rng.randint(240, 320) if axis == Y else rng.randint(290, 400)
    nouns = ("the top pane", "the bottom pane") if axis == Y else (f"the {noun} list", called)
    panes = host.add(Panes(host, panel, panel.box, axis, size, nouns))
    ordered_list(host, host.panel(panes.first), noun)
    show(host, host.panel(panes.second))


def ordered_list(host: Host, panel: Panel, noun: str) -> None:
    rng, (heading, called, rule, detail) = host.rng, catalogue("ordered")[noun]
    panel.label(Box(12, 0, panel.width(), _HEADING), heading, bold=True)
    box = Box(0, _HEADING, panel.width(), panel.height())
    columns = [panel.width() - 70] if panel.width() > 330 or noun != "task" else []
    layout = Layout(panel.width(), rng.choice([32, 36, 40, 46]), columns=columns, ruled=True)
    most = min(14, int(box.height // layout.height))
    names = [
        host.fresh(lambda: host.say(rule), lambda name: layout.fits(host.look, name))
        for _ in range(rng.randint(min(5, most), most))
    ]
    grip = rng.choice(["drag-vertical", "drag-horizontal-variant", "drag"])
    entries = [Entry(name, noun, grip, cells=[host.say(detail)]) for name in names if name]
    host.add(Rows(host, panel, box, layout, entries, called))


def _records(host: Host, panel: Panel) -> None:
    rng, colours = host.rng, host.look.colours
    kind, about = rng.choice(list(catalogue("records").items()))
    scroller = host.add(Scroller(host, panel, panel.box, Y, f"the {kind} list"))
    page = scroller.page
    actions = rng.sample(about["actions"], rng.randint(2, 3))
    worded = rng.random() < 0.4
    for slot in scroller.slots(rng.randint(50, 64), 0):
        right, middle = min(slot.right - 14, 1100), round(slot.centre.y)
        name = host.fresh(host.content.person if kind == "contact" else lambda: host.say(kind))
        owner = Owner(name, kind, host.say(about["detail"]))
        for number, (icon, label, function) in enumerate(actions):
            if worded and number == 0:
                width = page.measure(label) + 24
                face, role = Face(label, fill=colours.field, border=colours.line), "button"
            else:
                width, face, role = 30, Face(icon=icon, icon_colour=colours.muted), "icon"
            cell = Box(right - width, middle - 14, right, middle + 14)
            page.owned(owner, cell, face, role, label, function)
            right = cell.left - 8
        _, tint = rng.choice(catalogue("favicons"))
        page.icon(Box(12, slot.top, 48, slot.bottom), about["icon"], 28, tint)
        page.label(Box(56, middle - 20, right, middle), name, bold=True)
        page.label(Box(56, middle, right, middle + 20), owner.detail, colours.muted)
        page.fill(Box(12, slot.bottom - 1, slot.right - 8, slot.bottom), colours.line)


def _board(host: Host, panel: Panel) -> None:
    rng, look = host.rng, host.look
    scroller = host.add(Scroller(host, panel, panel.box, X, "the board"))
    page, colours = scroller.page, look.colours
    for slot in scroller.slots(rng.randint(220, 270)):
        cards = rng.randint(1, max(1, min(7, int(slot.height - 110) // 58)))
        column = Box(slot.left, 12, slot.right - 12, 92 + 58 * cards)
        page.fill(column, colours.panel, colours.line, look.radius)
        owner = Owner(host.fresh(lambda: host.say("column")), "column")
        page.label(Box.sized(column.left + 12, 16, column.width - 50, 30), owner.label, bold=True)
        more = Box.sized(column.right - 34, 18, 26, 26)
        page.owned(owner, more, Face(icon="dots-horizontal dots-three"), "icon", "Three-dot")
        for number in range(cards):
            card = Box.sized(column.left + 8, 52 + 58 * number, column.width - 16, 52)
            page.fill(card, colours.field, colours.line, look.radius)
            line = Box.sized(card.left + 10, card.top + 6, card.width - 20, 20)
            page.label(line, host.say("project"))
            page.label(line.moved(0, 20), host.say("due"), colours.muted)
        add = Box(column.left + 8, column.bottom - 36, column.right - 8, column.bottom - 8)
        face = Face("Add a card", "plus plus", "row", 16, border=colours.line)
        page.owned(owner, add, face, "button", function="add a card to it")

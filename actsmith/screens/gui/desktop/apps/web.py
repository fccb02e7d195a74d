"""A browser with movable tabs, on a shop or an upload form."""

from qtpy.QtWidgets import QWidget

from actsmith.screens.frames import toolbars
from actsmith.screens.frames.look import mix
from actsmith.screens.frames.recipe import Command
from actsmith.screens.frames.surface import Face
from actsmith.screens.geometry import Box
from actsmith.screens.gui.desktop import tabs
from actsmith.screens.gui.desktop.axis import Y
from actsmith.screens.gui.desktop.host import Host, Owner, Panel, catalogue
from actsmith.screens.gui.desktop.scrolling import Scroller
from actsmith.screens.gui.desktop.zones import DropZone

_BANNER, _UNDER_PICTURE = 46, 124


def web_shop(host: Host, body: QWidget, document: str) -> None:
    rng, panel = host.rng, _browser(host, body, document)
    scroller = host.add(Scroller(host, panel, panel.box, Y, "the product list"))
    page, width = scroller.page, rng.randint(185, 260)
    across = max(1, min(7, (page.width() - 24) // width))
    left = (page.width() - across * width) // 2
    buy, picture = rng.choice(catalogue("buying")), rng.randint(80, 170)
    paint, currency = rng.choice([host.look.accent, "#ffd814"]), rng.choice("$$£€")
    button = Face(buy[0], colour="#111111" if paint == "#ffd814" else "#ffffff", fill=paint)
    for slot in scroller.slots(picture + _UNDER_PICTURE):
        for column in range(across):
            card = Box.sized(left + column * width, slot.top, width, slot.height).inset(7)
            owner = _product(host, page, card, picture, currency)
            cell = Box.sized(card.left + 10, card.bottom - 38, page.measure(buy[0]) + 30, 30)
            page.owned(owner, cell, button, "button", function=buy[1])
            heart = Box.sized(card.right - 40, cell.top, 30, 30)
            face = Face(icon="mdi6.heart-outline", icon_size=22)
            page.owned(owner, heart, face, "icon", "Heart", "mark it as a favourite")


def upload_form(host: Host, body: QWidget, document: str) -> None:
    rng, panel = host.rng, _browser(host, body, document)
    box = Box(20, 14, panel.width() - 20, min(panel.height() - 54, rng.randint(130, 300)))
    labels = rng.sample(catalogue("uploads"), rng.randint(1, max(1, min(3, int(box.width // 190)))))
    width = box.width // len(labels)
    for number, label in enumerate(labels):
        zone = Box.sized(box.left + number * width, box.top, width - 12, box.height)
        host.add(DropZone(host, panel, zone, label))
    cell = Box.sized(box.left, box.bottom + 12, 96, 30)
    panel.control(cell, Face(host.say("submit"), colour="#ffffff", fill=host.look.accent), "button")
    panel.control(cell.moved(106, 0), Face("Cancel", border=host.look.colours.line), "button")


def _browser(host: Host, body: QWidget, document: str) -> Panel:
    """Draws the tabs, the toolbar and the site's banner, and returns the room that is left."""
    rng, colours, panel = host.rng, host.look.colours, host.panel(body)
    host.add(tabs.Tabs(host, panel, document, "web_page"))
    bar = Box.sized(0, tabs.HEIGHT, panel.width(), toolbars.TOOLBAR_HEIGHT)
    commands = [Command(*each) for each in catalogue("browsing") if rng.random() < 0.85]
    end = toolbars.toolbar(panel, bar, {"": commands[: panel.width() // 160 + 1]}, rng)
    field = Box(end, bar.top + 5, bar.right - 16, bar.bottom - 5)
    address = f"{document.lower().replace(' ', '')}.example/{host.content.say('noun')}"
    address = panel.shorten(address, field.width - 36)
    face = Face(address, "lock lock", "row", 14, "", colours.muted, colours.field, colours.line)
    panel.control(field, face, "address")
    banner = Box.sized(0, bar.bottom, panel.width(), _BANNER)
    panel.fill(banner, mix(host.look.accent, "#000000", rng.uniform(0.2, 0.8)))
    x = panel.label(banner.inset(18, 0), document.upper() + " ®", "#ffffff", bold=True).right + 24
    for name in rng.sample(catalogue("site_links"), rng.randint(3, 8)):
        cell = Box.sized(round(x), banner.top + 9, panel.measure(name) + 20, 28)
        if cell.right < banner.right:
            panel.control(cell, Face(name, colour="#ffffff"), "link")
        x = cell.right + 4
    return host.panel(panel, Box(0, banner.bottom, panel.width(), panel.height()))


def _product(host: Host, page: Panel, card: Box, picture: int, currency: str) -> Owner:
    rng, colours = host.rng, host.look.colours
    thing, icon = rng.choice(list(catalogue("goods").items()))
    shade, tint = rng.choice(list(catalogue("shades").items()))
    name = host.fresh(
        lambda: f"{host.say('noun')} {rng.choice([thing, f'{thing}, {shade}'])}",
        lambda name: page.measure(name, bold=True) < card.width - 20,
    )
    price = f"{currency}{rng.randint(4, 240)}.{rng.choice(['00', '49', '50', '95', '99'])}"
    page.fill(card, colours.base, colours.line, host.look.radius)
    photo = Box.sized(card.left + 1, card.top + 1, card.width - 2, picture)
    page.fill(photo, mix("#f4f4f4", tint, 0.1))
    page.icon(photo, f"mdi6.{icon}", picture // 10 * 7, tint)
    line = Box.sized(card.left + 10, photo.bottom + 4, card.width - 20, 20)
    page.label(line, name, bold=True)
    rating = f"{rng.randint(28, 50) / 10} out of 5 ({rng.randint(3, 900)})"
    page.label(line.moved(0, 20), rating, colours.muted)
    page.label(line.moved(0, 41), price)
    return Owner(name, "product", price)

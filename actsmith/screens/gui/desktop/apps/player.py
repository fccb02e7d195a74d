"""A music or video player: picture, seek bar, transport, volume, equaliser and playlist."""

import colorsys

from qtpy.QtWidgets import QWidget

from actsmith.screens.frames.desktop import paint_picture
from actsmith.screens.frames.look import mix
from actsmith.screens.frames.surface import Face
from actsmith.screens.geometry import Box
from actsmith.screens.gui.desktop.apps.lists import ordered_list
from actsmith.screens.gui.desktop.axis import X
from actsmith.screens.gui.desktop.host import Host, Panel, catalogue
from actsmith.screens.gui.desktop.panes import Panes
from actsmith.screens.gui.desktop.sliders import THICKNESS, Scale, SeekBar, Slider

_CONTROLS = 104


def media_player(host: Host, body: QWidget, document: str) -> None:
    rng, panel = host.rng, host.panel(body)
    music = rng.random() < 0.5
    if panel.width() > 800 and rng.random() < 0.7:
        size = panel.width() - rng.randint(270, 380)
        panes = host.add(Panes(host, panel, panel.box, X, size, ("the player", "the playlist")))
        ordered_list(host, host.panel(panes.second), "song" if music else "video")
        panel = host.panel(panes.first)
    stage = Box(0, 0, panel.width(), panel.height() - _CONTROLS)
    if music and stage.height > 420 and stage.width > 560:
        _equaliser(host, panel, Box(0, stage.bottom - 250, stage.right, stage.bottom))
        stage = Box(0, 0, stage.right, stage.bottom - 250)
    _picture(host, panel, stage, music)
    controls = Box(0, panel.height() - _CONTROLS, panel.width(), panel.height())
    panel.fill(controls, host.look.colours.panel)
    margin = rng.randint(8, max(9, panel.width() // 7))
    track = Box.sized(margin, controls.top + 6, controls.width - 2 * margin, THICKNESS)
    seconds = rng.randint(100, 480) if music else rng.randint(60, rng.choice([900, 3500, 9000]))
    host.add(SeekBar(host, panel, track, seconds, "track" if music else "video"))
    _transport(host, panel, Box(10, controls.top + 52, controls.right - 10, controls.bottom))


def _picture(host: Host, panel: Panel, box: Box, music: bool) -> None:
    rng, pictures = host.rng, host.frame.context.sources.get("backgrounds")
    tint = "#" + bytes(round(255 * c) for c in colorsys.hls_to_rgb(rng.random(), 0.5, 0.45)).hex()
    if music:
        side = min(box.height - 70, box.width / 2, 340)
        cover = Box.around(box.centre.moved(0, -16), side / 2)
        panel.fill(cover, tint, radius=8)
        panel.icon(cover, rng.choice(catalogue("scenery")), round(side * 0.6), "#ffffff")
        line = Box(0, cover.bottom + 8, box.right, cover.bottom + 32)
        panel.label(line, f"{host.content.person()} · {host.say('song')}", align=0.5, bold=True)
    elif pictures:
        path = rng.choice(pictures).path
        panel.draw(lambda painter: paint_picture(painter, box, path))
    else:
        horizon = box.top + box.height * rng.uniform(0.6, 0.8)
        panel.fill(box, mix(tint, "#ffffff", 0.55))
        panel.fill(Box(box.left, horizon, box.right, box.bottom), mix(tint, "#000000", 0.45))
        for icon in rng.sample(catalogue("scenery"), 6):
            size = round(min(box.width, box.height) * rng.choice([0.15, 0.25, 0.4])) // 8 * 8
            left = rng.uniform(0, box.width - size)
            shade = mix(tint, "#000000", rng.uniform(0.2, 0.7))
            panel.icon(Box.sized(left, horizon - size * 0.85, size, size), icon, size, shade)


def _equaliser(host: Host, panel: Panel, box: Box) -> None:
    bands = catalogue("bands")[: int((box.width - 40) // 104)]
    left = round(box.centre.x - 52 * len(bands) + 60)
    for number, name in enumerate(bands):
        track = Box.sized(left + 104 * number, box.top + 8, THICKNESS, box.height - 48)
        host.add(Slider(host, panel, track, Scale(name, -12, 12, " dB"))).mark(host)
        panel.label(Box.around(track.at(0.5, 1).moved(0, 14), 50, 10), name, align=0.5)


def _transport(host: Host, panel: Panel, box: Box) -> None:
    rng = host.rng
    if box.width > 640:
        track = Box.sized(box.right - 210, box.top + 2, 200, THICKNESS)
        name = Box(track.left - 120, track.top, track.left - 6, track.bottom)
        panel.label(name, "Playback volume", align=1)
        host.add(Slider(host, panel, track, Scale("Playback volume"))).mark(host)
        box = Box(box.left, box.top, name.left, box.bottom)
    buttons = [rng.choice(choice) for choice in catalogue("transport") if rng.random() < 0.85]
    buttons = buttons[: int(box.width // 42)]
    left = round(box.left + rng.choice([0, 0.5]) * (box.width - 42 * len(buttons)))
    for number, (icon, label, function) in enumerate(buttons):
        cell = Box.sized(left + 42 * number, box.top + 2, 38, 38)
        panel.control(cell, Face(icon=icon, icon_size=24), "icon", label, function)

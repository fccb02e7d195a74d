"""Ribbons, toolbars and tool rails. Each takes the box that it fills, and drops what overflows."""

import zlib
from collections.abc import Mapping, Sequence
from random import Random

from actsmith.screens.frames.look import mix
from actsmith.screens.frames.recipe import Command
from actsmith.screens.frames.surface import Face, Surface
from actsmith.screens.geometry import Box

Groups = Mapping[str, Sequence[Command]]
RIBBON_HEIGHT, TOOLBAR_HEIGHT, RAIL_WIDTH = 96, 38, 44
_TINTS = ("#2b7cd3", "#2b7cd3", "#d9822b", "#3a9b5c", "#8661c5", "#d1495b")
_SMALL = 28


def ribbon(surface: Surface, box: Box, groups: Groups, rng: Random) -> None:
    colours = surface.look.colours
    surface.fill(box, colours.title)
    rounded = surface.look.system != "classic"
    surface.fill(box.inset(6 * rounded, 2 * rounded), colours.bar, colours.line, 7 * rounded)
    x = box.left + 14
    for title, commands in groups.items():
        placed = _ribbon_group(surface, commands, rng)
        width = max(max(cell.right for cell, _, _ in placed), surface.measure(title))
        if x + width > box.right - 14:
            continue
        for cell, face, command in placed:
            _add(surface, cell.moved(x, box.top + 9), face, command)
        caption = Box.sized(x, box.bottom - 24, width, 20)
        surface.label(caption, title, colours.muted, align=0.5)
        x += width + 17
        surface.fill(Box(x - 9, box.top + 10, x - 8, box.bottom - 10), colours.line)


def toolbar(surface: Surface, box: Box, groups: Groups, rng: Random) -> float:
    """Returns where its last button ends."""
    colours = surface.look.colours
    if rng.random() < 0.3 and surface.look.radius:
        surface.fill(box, colours.title)
        surface.fill(box.inset(8, 2), mix(colours.bar, surface.look.accent, 0.06), radius=16)
    else:
        surface.fill(box, colours.bar)
        surface.fill(Box(box.left, box.bottom - 1, box.right, box.bottom), colours.line)
    x, top = box.left + 14, box.centre.y - _SMALL / 2
    labelled = rng.choice([0, 0, 0.3])
    for commands in groups.values():
        for command in commands:
            face, width = _small(surface, command, rng, rng.random() < labelled)
            if x + width > box.right - 12:
                return x
            _add(surface, Box.sized(x, top, width, _SMALL), face, command)
            x += width + 2
        surface.fill(Box.sized(x + 4, top + 4, 1, _SMALL - 8), colours.line)
        x += 11
    return x


def rail(surface: Surface, box: Box, groups: Groups) -> None:
    surface.fill(box, surface.look.colours.bar)
    surface.fill(Box(box.right - 1, box.top, box.right, box.bottom), surface.look.colours.line)
    commands = [command for group in groups.values() for command in group if not command.values]
    for number, command in enumerate(commands[: int((box.height - 8) // 38)]):
        cell = Box.sized(box.left + 4, box.top + 6 + 38 * number, box.width - 8, 36)
        _add(surface, cell, Face(icon=command.icon, icon_size=22), command)


def _ribbon_group(
    surface: Surface, commands: Sequence[Command], rng: Random
) -> list[tuple[Box, Face, Command]]:
    """A few commands become large labelled buttons; many become two rows of icons."""
    placed: list[tuple[Box, Face, Command]] = []
    many = len(commands) > 6 or any(command.values for command in commands)
    large = 0 if many else len(commands) if len(commands) < 3 else rng.choice([1, 1, 3])
    x = 0.0
    for command in commands[:large]:
        face = Face(command.label, command.icon, "stack", 30, icon_colour=_tint(surface, command))
        width = max(44, surface.measure(command.label) + 12)
        placed.append((Box.sized(x, 0, width, 62), face, command))
        x += width
    labelled = not many and rng.random() < 0.6
    rest = [(command, *_small(surface, command, rng, labelled)) for command in commands[large:]]
    if many:
        half, across, row = sum(width for _, _, width in rest) / 2, 0.0, 0
        for command, face, width in rest:
            if row == 0 and across + width / 2 > half:
                across, row = 0, 1
            placed.append((Box.sized(across, 3 + 31 * row, width, 26), face, command))
            across += width + 2
        return placed
    for start in range(0, len(rest), 3):
        column = rest[start : start + 3]
        for row, (command, face, width) in enumerate(column):
            placed.append((Box.sized(x, 21 * row, width, 21), face, command))
        x += max(width for _, _, width in column)
    return placed


def _small(surface: Surface, command: Command, rng: Random, labelled: bool) -> tuple[Face, int]:
    colours = surface.look.colours
    if command.values:
        value = rng.choice(command.values)
        face = Face(value, "chevron-down", "dropdown", 14, fill=colours.field, border=colours.line)
        return face, max(map(surface.measure, command.values)) + 30
    tint = _tint(surface, command)
    if labelled:
        face = Face(command.label, command.icon, "row", 16, icon_colour=tint)
        return face, surface.measure(command.label) + 34
    return Face(icon=command.icon, icon_colour=tint), _SMALL


def _tint(surface: Surface, command: Command) -> str:
    look = surface.look
    if not look.tinted_icons or command.icon.startswith("format"):
        return mix(look.colours.text, look.colours.bar, 0.15)
    tint = _TINTS[zlib.crc32(command.icon.encode()) % len(_TINTS)]
    return mix(tint, "#ffffff", 0.3) if look.dark else tint


def _add(surface: Surface, box: Box, face: Face, command: Command) -> None:
    role = "dropdown" if command.values else "button" if face.text else "icon"
    surface.control(box, face, role, command.label, command.function)

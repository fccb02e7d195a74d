"""The screen that a real page is shown on."""

from dataclasses import replace
from random import Random

from actsmith.screens.chromium.viewport import Viewport, bare, framed
from actsmith.screens.frames.look import pick_look
from actsmith.screens.scene import SceneContext

# By the width at 16:9, the display scales that people use. Other shapes keep the area.
_SCALES = {1920: (1, 1, 1.25, 1.5), 2560: (1, 1.25, 1.5, 2), 3840: (1.5, 2, 2, 2.5)}
_SHARES = (5, 3, 2)
_WIDESCREEN, _FRAMED = 0.4, 0.6
_SMALLEST_DESKTOP = (1000, 700)


def pick_screen(rng: Random) -> Viewport:
    """1080p, 2K or 4K, from 2:1 to 1:2."""
    (full,) = rng.choices(list(_SCALES), _SHARES)
    scale = rng.choice(_SCALES[full])
    if rng.random() < _WIDESCREEN:
        width = full / scale
        height = width * 9 / 16
    else:
        side = full * 3 / 4 / scale
        stretch = 2 ** rng.uniform(-0.49, 0.49)
        # Multiples of 4 are whole pixels at every scale.
        width, height = 4 * round(side * stretch / 4), 4 * round(side / stretch / 4)
    return bare(round(width), round(height), scale)


def pick_viewport(context: SceneContext, url: str, title: str) -> Viewport:
    screen = pick_screen(context.rng)
    is_small = screen.width < _SMALLEST_DESKTOP[0] or screen.height < _SMALLEST_DESKTOP[1]
    if is_small or context.rng.random() >= _FRAMED:
        return screen
    look = replace(pick_look(context), width=screen.width, height=screen.height, scale=screen.scale)
    address = url.partition("//")[2][:100]
    tabs = [context.content.title() for _ in range(context.rng.randint(0, 3))]
    return framed(context, look=look, document=title or address, address=address, tabs=tabs)

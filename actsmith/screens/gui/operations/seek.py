"""Seek a player's progress bar to a time."""

from random import Random

from actsmith.screens.grammar import Phrase
from actsmith.screens.gui.controls import shows
from actsmith.screens.gui.desktop.knobs import far_enough, set_knob
from actsmith.screens.gui.desktop.scene import KINDS, DesktopScene
from actsmith.screens.gui.desktop.sliders import SeekBar, clock
from actsmith.screens.proposal import Proposal
from actsmith.screens.registry import operation

_SHARES = {
    "quarter": 1 / 4,
    "third": 1 / 3,
    "half": 1 / 2,
    "two_thirds": 2 / 3,
    "three_quarters": 3 / 4,
}


@operation(*KINDS, weight=2.8)
def seek(scene: DesktopScene, rng: Random) -> Proposal | None:
    bar = scene.pick(rng, SeekBar)
    if bar is None or not shows(scene, bar.element):
        return None
    seconds, moment = _moment(scene, rng, bar)
    share, leeway = seconds / bar.seconds, max(8, 0.025 * bar.travel)
    if not 0.04 < share < 0.96 or not far_enough(bar, share, leeway):
        return None
    dragged = rng.random() < 0.5
    instruction = scene.say(
        rng,
        "seek.drag" if dragged else "seek.click",
        moment=moment,
        media=scene.phrase(rng, f"seek.{bar.noun}"),
        verb=scene.phrase(rng, "seek.ahead" if share > bar.share else "seek.back"),
    )
    return set_knob(bar, share, leeway, instruction, [], dragged=dragged)


def _moment(scene: DesktopScene, rng: Random, bar: SeekBar) -> tuple[float, Phrase]:
    way = rng.random()
    if way < 0.15:
        rule = rng.choice(list(_SHARES))
        return _SHARES[rule] * bar.seconds, scene.phrase(rng, f"seek.{rule}")
    if way < 0.4 and bar.seconds > 180:
        minutes = rng.randint(2, bar.seconds // 60)
        rule, seconds = rng.choice(
            [
                ("minutes", 60 * minutes),
                ("minutes", 60 * minutes),
                ("before_end", bar.seconds - 60 * minutes),
                ("later", bar.played + 60 * minutes),
                ("earlier", bar.played - 60 * minutes),
            ]
        )
        return seconds, scene.phrase(rng, f"seek.{rule}", minutes=minutes)
    step = rng.choice([1, 5, 10] if bar.seconds < 900 else [10, 30, 60])
    seconds = rng.randrange(0, bar.seconds, step)
    return seconds, scene.phrase(rng, "seek.time", time=clock(seconds))

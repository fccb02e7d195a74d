"""Set a slider to a number, a named stop, its middle or one of its ends."""

from random import Random

from actsmith.screens.elements import Named
from actsmith.screens.grammar import Phrase
from actsmith.screens.gui.controls import legible, shows
from actsmith.screens.gui.desktop.knobs import far_enough, set_knob
from actsmith.screens.gui.desktop.scene import KINDS, DesktopScene
from actsmith.screens.gui.desktop.sliders import Slider
from actsmith.screens.proposal import Proposal
from actsmith.screens.registry import operation


@operation(*KINDS, weight=2)
def set_slider(scene: DesktopScene, rng: Random) -> Proposal | None:
    slider = scene.pick(rng, Slider)
    if slider is None or not shows(scene, slider.element):
        return None
    scale, dragged = slider.scale, rng.random() < 0.8
    share, goal = _goal(scene, rng, slider)
    leeway = max(7, slider.travel * (0.2 / (len(scale.stops) - 1) if scale.stops else 0.03))
    if not far_enough(slider, share, leeway) or not legible(scene, Named(scale.name)):
        return None
    instruction = scene.say(
        rng,
        "slider.drag" if dragged else "slider.click",
        name=scale.name,
        goal=goal,
        verb=scene.phrase(rng, "slider.raise" if share > slider.share else "slider.lower"),
    )
    return set_knob(slider, share, leeway, instruction, [Named(scale.name)], dragged=dragged)


def _goal(scene: DesktopScene, rng: Random, slider: Slider) -> tuple[float, Phrase]:
    scale = slider.scale
    if scale.stops:
        share = rng.randrange(len(scale.stops)) / (len(scale.stops) - 1)
        return share, scene.phrase(rng, "slider.stop", stop=scale.text(share))
    if rng.random() < 0.2:
        share, rule = rng.choice([(0, "least"), (0.5, "middle"), (1, "most")])
        return share, scene.phrase(rng, f"slider.{rule}")
    parts = rng.choice([n for n in (4, 5, 8, 10, 12, 20) if scale.divides(n)])
    share = rng.randint(1, parts - 1) / parts
    return share, scene.phrase(rng, "slider.value", value=scale.text(share))

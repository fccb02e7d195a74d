"""The user's photos and cut-outs, and the artwork that this machine has for the default content."""

from actsmith.screens.sources import Gathered
from actsmith.screens.spec import SynthSpec
from actsmith.store.store import Store

# Captions need actsmith/llm too, but each photo's digest already covers its captions.
CODE = ("actsmith/screens/graphics",)


def gather(spec: SynthSpec, store: Store) -> dict[str, Gathered]:
    from actsmith.screens.image.inputs.artwork import gather_emoji, gather_stamps
    from actsmith.screens.image.inputs.cutouts import gather_cutouts
    from actsmith.screens.image.inputs.photos import gather_photos

    return {
        "cutouts": gather_cutouts(spec.cutouts, store),
        "photos": gather_photos(spec, store),
        "emoji": gather_emoji(),
        "stamps": gather_stamps(),
    }

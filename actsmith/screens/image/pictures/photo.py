"""Opens one of the user's photos, with its regions as things."""

from dataclasses import replace

from actsmith.screens.geometry import Box
from actsmith.screens.image.inputs import segments
from actsmith.screens.image.inputs.photos import any_named
from actsmith.screens.image.masks import open_upright, placed
from actsmith.screens.image.pictures.picture import Picture, Thing, fit
from actsmith.screens.scene import SceneContext

OUTLINES = {
    "red": "#ff1f1f",
    "yellow": "#ffee00",
    "green": "#00d42a",
    "dark blue": "#1f3dff",
    "pink": "#ff6ee0",
    "cyan": "#00f0ff",
}


def open_photo(context: SceneContext, room: Box, scale: float) -> Picture:
    item = context.use("photo", context.rng.choice(context.sources["photos"]))
    # A photo keeps its split when its annotations or captions change.
    context.split_key = item.data["hash"]
    photo = open_upright(item.path, "RGB", round(max(room.width, room.height) * scale))
    box = fit(room, photo.width / photo.height, context.rng)
    found = segments.load(context.store, item.data["segments"])
    if any_named(found):
        colours = [""] * len(found)
    else:
        found = segments.distinct(found)
        colours = context.rng.sample(sorted(OUTLINES), len(found))
    things = [
        Thing(f"object{number}", segment.name, placed(segment.solid, box), outline=colour)
        for number, (segment, colour) in enumerate(zip(found, colours, strict=True))
    ]
    # A speck has no outline, yet it makes its name a doubtful one for the others.
    vague = {thing.name for thing in things if thing.area.is_empty}
    things = [replace(t, name="") if t.name in vague else t for t in things if not t.area.is_empty]
    return Picture(box, photo, sorted(things, key=lambda t: -t.area.area), complete=False)

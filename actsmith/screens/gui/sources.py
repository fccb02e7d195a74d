"""The user's lists of addresses and WARC files. With neither, gui scenes are desktops only."""

from actsmith.screens.sources import Gathered
from actsmith.screens.spec import SynthSpec
from actsmith.store.store import Store

CODE = (
    "actsmith/screens/chromium",
    "actsmith/browser/chromium.py",
    "actsmith/browser/*.js",
    "actsmith/web/replay/answers.py",
)


def gather(spec: SynthSpec, store: Store) -> dict[str, Gathered]:
    if not (spec.urls or spec.warcs):
        return {"pages": Gathered()}
    from actsmith.screens.gui.pages.inputs.filters import sift
    from actsmith.screens.gui.pages.inputs.lists import gather_lists
    from actsmith.screens.gui.pages.inputs.warcs import gather_warcs

    found = [*gather_lists(spec, store), *gather_warcs(spec, store)]
    return {"pages": sift(found, spec.page_languages)}

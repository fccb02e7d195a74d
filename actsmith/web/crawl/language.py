"""The language of a page."""

import re

from actsmith.browser.scripts import View
from actsmith.web.archive.exchange import Response

_TAG = re.compile(r"[a-z]{2,3}\b")
_SAMPLE = 1_500


def language_of(view: View, document: Response) -> str:
    """A primary tag such as `de`: the one declared, or else the likeliest for the page's prose."""
    declared = view.lang or document.header("content-language")
    if tag := _TAG.match(declared.lower().replace("_", "-")):
        return tag[0]
    import py3langid  # Its model takes a moment to load, and most sites never need it.

    longest_first = sorted(view.text.split("\n"), key=lambda line: -len(line.encode()))
    sample = " ".join(line[:300] for line in longest_first[:20])[:_SAMPLE]
    return py3langid.classify(sample)[0] if sample else "und"

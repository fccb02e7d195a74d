"""The random choices that fill in `page.css`."""

import colorsys
from random import Random

from actsmith.screens.fonts import Fonts
from actsmith.screens.frames.look import mix


def pick_font(fonts: Fonts, rng: Random, text: str) -> str:
    """An installed family, since the browser cannot see the user's own."""
    able = [font for font in fonts.able(text) if not font.path]
    weights = [
        {"sans": 5, "serif": 2, "mono": 1}[font.style] / (50 if "CJK" in font.family else 1)
        for font in able
    ]
    return rng.choices(able, weights)[0].family if able else fonts.first([])


def pick_css(rng: Random, font: str) -> dict[str, object]:
    rules = rng.choice(["grid", "grid", "grid", "rows", "rows", "rows", "columns", "tiles", "none"])
    align = rng.choice(["left", "left", "left", "center"])
    return _colours(rng) | {
        "font": font,
        "size": rng.choice([12, 13, 13, 14, 14, 15, 16, 17, 18, 20]),
        "title_size": rng.choice([1.3, 1.6, 2]),
        "rules": rules,
        # Without lines between them, rows need stripes to be told apart.
        "striped": rules in ("none", "columns") or rng.random() < 0.35,
        "border": rng.choice(["1px solid"] * 5 + ["2px solid", "1px dashed", "1px dotted"]),
        "pad_x": rng.randint(6, 18),
        "pad_y": rng.randint(3, 11),
        "align": align,
        "number_align": rng.choice([align, "right"]),
        "label_weight": rng.choice(["normal", "normal", "bold"]),
        "head_rule": rng.choice([1, 2, 2, 3]),
        "radius": rng.choice([0, 3, 6, 10]),
        "card": rng.random() < 0.4,
        "bold_nav": rng.random() < 0.5,
        "nav_gap": rng.choice(["auto", "1em"]),
        "grow": rng.choice([0, 0.3, 1]),
        "centred": rng.choice(["auto", "0"]),
        "top": rng.randint(12, 70),
        "side": rng.randint(14, 60),
    }


def _colours(rng: Random) -> dict[str, object]:
    channels = colorsys.hls_to_rgb(rng.random(), rng.uniform(0.22, 0.34), rng.uniform(0.15, 0.75))
    accent = "#" + bytes(round(255 * channel) for channel in channels).hex()
    if rng.random() < 0.22:
        paper, ink = mix("#1b1d21", accent, rng.uniform(0, 0.2)), "#e8eaed"
    else:
        paper, ink = rng.choice(["#ffffff"] * 4 + ["#fffdf6", "#f8f9fa"]), "#1d2125"
    wash, line = mix(paper, accent, 0.12), mix(paper, ink, rng.uniform(0.16, 0.5))
    head, head_ink = rng.choice(
        [(accent, "#ffffff"), (mix(paper, accent, 0.25), ink), (mix(paper, ink, 0.1), ink)]
    )
    return {
        "accent": accent,
        "paper": paper,
        "page": rng.choice([paper, mix(paper, ink, 0.04), mix(paper, accent, 0.06)]),
        "ink": ink,
        "muted": mix(ink, paper, 0.35),
        "wash": wash,
        "stripe": rng.choice([mix(paper, accent, 0.17), mix(paper, ink, 0.07)]),
        "line": line,
        "head": head,
        "head_ink": head_ink,
        "head_line": rng.choice([line, accent]),
        "label_ink": rng.choice([ink, ink, mix(ink, accent, 0.35)]),
    }

"""The applications that text appears in: a word processor, a notepad and a code editor."""

from pathlib import Path
from random import Random

from pygments.styles import get_style_by_name

from actsmith.screens.fonts import Style
from actsmith.screens.frames.frame import Frame
from actsmith.screens.frames.look import mix
from actsmith.screens.grammar import load_yaml
from actsmith.screens.registry import scene_kind
from actsmith.screens.scene import SceneContext
from actsmith.screens.text.decoration import add_backdrop, add_gutter, add_ruler
from actsmith.screens.text.document import Document, Span
from actsmith.screens.text.editors import MARKS, Editor, Typography
from actsmith.screens.text.library import as_plain_text, pick_code, pick_prose, with_blank_lines
from actsmith.screens.text.scene import TextScene

_FRAMES = Path(__file__).with_name("frames")
_STYLES = load_yaml(Path(__file__).with_name("data") / "styles.yaml")
_RULER = 24


@scene_kind(weight=4)
def word_processor(context: SceneContext) -> TextScene:
    rng, document = context.rng, pick_prose(context)
    spaced = rng.random() < 0.7
    document = document if spaced else with_blank_lines(document)
    frame = _frame(context, "word_processor", document, ".docx")
    colours, body = frame.look.colours, frame.body
    dark_page = frame.look.dark and rng.random() < 0.4
    size = rng.choice([13, 14, 15, 15, 16, 16, 18, 20, 22])
    type_ = Typography(
        family=context.fonts.pick(rng, rng.choice(["sans", "serif"]), document.text),
        size=size,
        ink=colours.text if dark_page else rng.choice(_STYLES["inks"]),
        heading_ink=colours.text if dark_page else rng.choice(_STYLES["heading_inks"]),
        line_height=rng.choice([100, 100, 115, 130]) if spaced else 100,
        spacing=round(size * rng.uniform(0.5, 1)) if spaced else 0,
        justified=rng.random() < 0.15,
        centred_title=rng.random() < 0.4,
    )
    editor = Editor(frame, type_, colours.field if dark_page else "#ffffff", colours.workspace)
    page = min(body.width() - 50, size * rng.randint(46, 60))
    side, ruled = (body.width() - 14 - page) // 2, rng.random() < 0.5
    editor.set_margins(side, _RULER + 6 if ruled else rng.choice([0, 14]), side)
    editor.set_padding(page // 10, rng.randint(30, 80))
    editor.write_prose(document)
    marks = _choose_marks(document, rng)
    editor.mark(marks)
    if ruled:
        add_ruler(frame, side, page, _RULER)
    return TextScene(frame, editor, document, marks)


@scene_kind(weight=2)
def notepad(context: SceneContext) -> TextScene:
    rng = context.rng
    document = pick_code(context) if rng.random() < 0.2 else as_plain_text(pick_prose(context))
    frame = _frame(context, "notepad", document, rng.choice([".txt", ".txt", ".md"]))
    colours = frame.look.colours
    style: Style = "mono" if document.lexer or rng.random() < 0.5 else "any"
    family = context.fonts.pick(rng, style, document.text)
    type_ = Typography(family, rng.randint(13, 21), colours.text)
    paper = colours.base if frame.look.dark else rng.choice(_STYLES["papers"])
    editor = Editor(frame, type_, paper, paper)
    editor.set_padding(rng.randint(8, 28), rng.randint(6, 18))
    editor.write_prose(document)
    if context.sources["backgrounds"] and rng.random() < 0.6:
        add_backdrop(frame, editor)
    return TextScene(frame, editor, document)


@scene_kind(weight=4)
def code_editor(context: SceneContext) -> TextScene:
    rng, document = context.rng, pick_code(context)
    frame = _frame(context, "code_editor", document, "")
    theme = rng.choice(_STYLES["dark_themes" if frame.look.dark else "light_themes"])
    paper, ink = get_style_by_name(theme).background_color, frame.look.colours.text
    family = context.fonts.pick(rng, "mono", document.text)
    type_ = Typography(
        family, rng.randint(12, 18), ink, line_height=rng.choice([100, 100, 115, 125])
    )
    editor = Editor(frame, type_, paper, paper)
    gutter = type_.size * 4 if rng.random() < 0.85 else 0
    editor.set_margins(gutter, 0, 0)
    editor.set_padding(10, 6)
    editor.write_code(document, theme)
    scene = TextScene(frame, editor, document)
    if gutter:
        add_gutter(scene, gutter, mix(paper, ink, 0.55))
    return scene


def _frame(context: SceneContext, name: str, document: Document, suffix: str) -> Frame:
    rng, content = context.rng, context.content
    context.provenance["genre"] = "code" if document.lexer else "prose"
    title = document.name if document.lexer or "." in document.name else document.name + suffix
    suffix = Path(title).suffix
    if document.lexer:
        others = [stem + suffix for stem in rng.sample(_STYLES["modules"], rng.randint(4, 14))]
    else:
        others = [content.file_name(suffix) for _ in range(rng.randint(2, 8))]
    return Frame(
        context,
        _FRAMES / f"{name}.yaml",
        document=title,
        tabs=others[: rng.randint(0, 4)],
        files=sorted({title, *others}),
        words=len(document.words),
        characters=len(document.text),
        lines=len(document.paragraphs),
        language=document.lexer.capitalize(),
        zoom=rng.choice([90, 100, 100, 110, 120, 150]),
    )


def _choose_marks(document: Document, rng: Random) -> dict[str, Span]:
    """A few words in each of some looks, no two in one paragraph."""
    pairs = zip(document.spans, document.paragraphs, strict=True)
    runs = [document.words_in(span) for span, paragraph in pairs if paragraph.style == "body"]
    runs = [words for words in runs if len(words) > 8]
    count = min(len(runs), rng.choice([0, 0, 1, 2, 3]))
    marks = {}
    for look, words in zip(rng.sample(MARKS, count), rng.sample(runs, count), strict=True):
        first = rng.choice(words)
        rest = document.words_in(Span(first.start, document.sentence_at(first.end).end))
        marks[look] = Span(first.start, rest[: rng.randint(2, 5)][-1].end)
    return marks

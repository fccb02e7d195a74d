"""Default documents, composed afresh for every scene from the grammars and snippets in `data`."""

from functools import cache
from pathlib import Path
from random import Random
from string import Template

from actsmith.screens.content import WORDS
from actsmith.screens.grammar import Grammar, load_grammar, load_yaml
from actsmith.screens.scene import SceneContext
from actsmith.screens.text.document import Document, Paragraph, is_cjk

DATA = Path(__file__).with_name("data")
# Drawn once for a document, so that it keeps to one subject.
_SUBJECTS = ("topic", "city", "thing", "trade", "land", "animal", "vegetable", "herb")
_SPARSE = 0.15


def generate_prose(context: SceneContext) -> Document:
    rng, genres = context.rng, load_yaml(DATA / "genres.yaml").values()
    genres = [genre for genre in genres if context.fonts.able(genre.get("needs", ""))]
    outline = rng.choices(genres, [genre["weight"] for genre in genres])[0]["outline"]
    if rng.random() < _SPARSE:
        outline = outline[: rng.randint(4, 6)]
    grammar = load_grammar(WORDS, DATA / "prose.yaml", DATA / "cjk.yaml")
    slots = _cast(context, grammar)
    paragraphs = []
    for style, rule in outline:
        count = 1 if style in ("title", "heading") else rng.randint(3, 6)
        texts = [text[0].upper() + text[1:] for text in grammar.some(rng, rule, count, **slots)]
        joint = "" if is_cjk(texts[0]) else " "
        blocks = texts if style == "bullet" else [joint.join(texts)]
        paragraphs += [Paragraph(text, style) for text in blocks]
    return Document(Path(context.content.file_name()).stem, paragraphs)


def generate_code(context: SceneContext) -> Document:
    rng = context.rng
    # A file is named for its lexer and suffix, and holds a header, snippets and a footer.
    path = rng.choice(sorted((DATA / "code").glob("*.txt")))
    lexer, suffix, _ = path.name.split(".")
    header, *snippets, footer = _snippets(path)
    entity = rng.choice(load_yaml(DATA / "identifiers.yaml")["entity"])
    count = rng.randint(2, 4) if rng.random() < _SPARSE else len(snippets) - rng.randint(0, 2)
    chosen = [header, *rng.sample(snippets, count), footer]
    text = "\n\n".join(part.substitute(_names(context, entity, rng)) for part in chosen)
    name = f"{entity.title()}Service" if lexer == "java" else f"{entity}s"
    return Document(f"{name}.{suffix}", [Paragraph(line) for line in text.splitlines()], lexer)


def _cast(context: SceneContext, grammar: Grammar) -> dict[str, str]:
    content = context.content
    return {
        **{subject: grammar.text(context.rng, subject) for subject in _SUBJECTS},
        "person": content.person(),
        "other": content.person(),
        "first": content.faker().first_name(),
        "second": content.faker().first_name(),
        "company": content.company(),
        "date": content.date(),
    }


def _names(context: SceneContext, entity: str, rng: Random) -> dict[str, object]:
    words = {kind: rng.choice(pool) for kind, pool in load_yaml(DATA / "identifiers.yaml").items()}
    words["other"] = words["entity"]
    words["entity"] = entity if rng.random() < 0.6 else words["other"]
    words["word"] = context.content.say("noun")
    return {
        **words,
        **{kind.title(): word.title() for kind, word in words.items()},
        **{kind.upper(): word.upper() for kind, word in words.items()},
        "small": rng.randint(2, 9),
        "medium": rng.randint(10, 99),
        "big": rng.randint(10, 500) * 10,
        "fraction": rng.randint(5, 195) / 100,
    }


@cache
def _snippets(path: Path) -> list[Template]:
    return [Template(part) for part in path.read_text("utf-8").split("\n---\n")]

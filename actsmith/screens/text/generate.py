"""Default documents."""

from actsmith.screens.scene import SceneContext
from actsmith.screens.text.document import Document, Paragraph


def generate_prose(context: SceneContext) -> Document:
    fake = context.content.faker()
    body = [Paragraph(fake.paragraph(6)) for _ in range(context.rng.randint(3, 9))]
    return Document(context.content.title(), [Paragraph(context.content.title(), "title"), *body])


def generate_code(context: SceneContext) -> Document:
    lines = []
    for name in context.content.several("noun", 12):
        other = context.content.say("noun")
        lines += [f"def load_{name}({other}):", f"    return {other}.{name}", ""]
    return Document("main.py", [Paragraph(line) for line in lines], "python")

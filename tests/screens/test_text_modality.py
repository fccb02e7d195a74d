import json
import re
from collections import Counter
from random import Random

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from actsmith.errors import ActsmithError
from actsmith.screens.rows import Rows
from actsmith.screens.text.document import Document, Paragraph, is_cjk
from actsmith.screens.text.functions import functions
from actsmith.screens.text.generate import generate_code, generate_prose
from actsmith.screens.text.kinds import word_processor
from actsmith.screens.text.library import pick_prose
from actsmith.screens.text.operations.caret_between import caret_between

NOTES = """# Harbour notes

The pilot boat left before dawn and came back with a broken mast.
Nobody aboard was hurt, though the cook lost his kettle.

- Order new rope from the chandler
- Repaint the northern buoy
"""


def make(maker, scenes, kind=None):
    rows = Rows(maker.plan.store)
    for index in range(scenes):
        maker.add_scene(rows, index, kind)
    return rows


def folder_with(tmp_path, files):
    tmp_path.mkdir(exist_ok=True)
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    return [str(tmp_path)]


@pytest.mark.parametrize("kind", ["word_processor", "notepad", "code_editor"])
def test_every_application_yields_all_seven_operations_with_few_rejects(maker_for, kind):
    rows = make(maker_for("text"), 10, kind)
    counts = Counter(sample.operation for sample in rows.samples)
    assert len(counts) == 7
    assert min(counts.values()) > 0.02 * len(rows.samples)
    assert len(rows.rejects) < 0.05 * len(rows.samples)
    assert len({sample.phrasing for sample in rows.samples}) > 0.9 * len(rows.samples)
    for sample in rows.samples:
        by_look = re.search("underlin|yellow| red |crossed|struck|in red", sample.phrasing)
        if sample.operation == "select_span" and not by_look:
            assert json.loads(sample.effect)[0]["value"] in sample.instruction


def test_a_doubled_letter_is_named_once(maker_for, tmp_path):
    words = "Bill keeps a little yellow balloon, coffee, apples, pepper and butter."
    texts = folder_with(tmp_path / "texts", {"a.txt": f"{words}\n\n{NOTES}".encode()})
    scene, rng = word_processor(maker_for("text", texts=texts).context(0)), Random(0)
    proposals = [caret_between(scene, rng) for _ in range(400)]
    scene.close()
    said = "\n".join(proposal.instruction.text for proposal in proposals if proposal)
    assert "between the two" in said
    assert not re.search(r"between (the )?(\W\w\W) and (the )?\2", said)


def test_generated_documents_differ_and_leave_no_template_marks(maker_for):
    maker = maker_for("text")
    prose = [generate_prose(maker.context(index)) for index in range(150)]
    code = [generate_code(maker.context(index)) for index in range(60)]
    assert len({document.text for document in prose + code}) == 210
    assert not any(mark in document.text for document in prose for mark in "[]<>{}|")
    assert len({document.lexer for document in code}) == 6
    has_font = bool(maker.context(0).fonts.able("报告のお知らせ"))
    assert any(is_cjk(document.text) for document in prose) == has_font
    for document in code:
        if document.lexer == "python":
            compile(document.text, document.name, "exec")


def test_a_file_reads_the_same_with_a_bom_and_crlf(maker_for, tmp_path):
    saved = {"plain": NOTES.encode(), "windows": NOTES.replace("\n", "\r\n").encode("utf-8-sig")}
    plain, windows = (
        pick_prose(maker_for("text", texts=folder_with(tmp_path / name, {"a.MD": data})).context(0))
        for name, data in saved.items()
    )
    assert plain == windows
    assert [p.style for p in plain.paragraphs] == ["heading", "body", "bullet", "bullet"]


def test_scenes_of_one_file_share_a_split_and_bad_files_are_named(maker_for, tmp_path):
    files = {"notes.md": NOTES.encode(), "binary.txt": b"\xff\xfe\x00\x81" * 9, "empty.txt": b""}
    maker = maker_for("text", texts=folder_with(tmp_path / "texts", files))
    rows = make(maker, 8, "word_processor")
    assert [skipped.name for skipped in maker.plan.skipped] == ["binary.txt", "empty.txt"]
    assert {json.loads(shot.provenance)["text"] for shot in rows.scenes} == {"notes.md"}
    assert len({shot.split for shot in rows.scenes}) == 1
    (tmp_path / "texts" / "notes.md").write_text(NOTES + "More.")
    assert maker_for("text", texts=[str(tmp_path / "texts")]).plan.recipe != maker.plan.recipe


@pytest.mark.parametrize("source", ["texts", "fonts", "backgrounds"])
def test_a_source_with_nothing_usable_is_an_error(maker_for, tmp_path, source):
    junk = dict.fromkeys(["a.txt", "a.ttf", "a.png"], b"\xff junk")
    with pytest.raises(ActsmithError, match=r"holds no usable \w+ \(a\."):
        maker_for("text", **{source: folder_with(tmp_path / "junk", junk)})
    with pytest.raises(ActsmithError, match="does not exist"):
        maker_for("text", **{source: [str(tmp_path / "nowhere")]})


def test_the_user_s_fonts_and_backgrounds_are_used(maker_for, tmp_path):
    import matplotlib

    own = folder_with(tmp_path / "own", {"broken.ttf": b"\0\1\0\0 cut", "cut.png": b"\x89PNG"})
    font = TTFont(f"{matplotlib.get_data_path()}/fonts/ttf/DejaVuSerif.ttf")
    for record in font["name"].names:
        if record.nameID in (1, 4, 6, 16):
            record.string = "Housefont"
    font.save(tmp_path / "own" / "house.ttf")
    Image.new("RGB", (90, 60), "teal").save(tmp_path / "own" / "sea.jpg")
    maker = maker_for("text", fonts=own, backgrounds=own)
    origins = [json.loads(shot.provenance) for shot in make(maker, 8, "notepad").scenes]
    assert [skipped.name for skipped in maker.plan.skipped] == ["broken.ttf", "cut.png"]
    assert any(origin["font"] == "Housefont" for origin in origins)
    assert any(origin.get("background") == "sea.jpg" for origin in origins)
    assert not maker.context(0).fonts.covers("Housefont", "漢")


def test_sentences_do_not_end_at_a_title_or_a_decimal_point():
    document = Document("a", [Paragraph("Dr. Lee paid 3.5 euros. Was it enough? Yes")])
    found = [document[span] for span in document.sentences(0)]
    assert found == ["Dr. Lee paid 3.5 euros.", "Was it enough?"]


def test_functions_end_at_their_last_line_and_doubtful_ones_are_left_out():
    code = "def a():\n    x\n\n    y\n\n@cache\ndef b():\n    z\nfn c() {\n  w\n}\ndef d():\n    v"
    document = Document("a", [Paragraph(line) for line in code.split("\n")], "python", cut=True)
    found = [document[function.span] for function in functions(document)]
    assert found == ["def a():\n    x\n\n    y", "fn c() {\n  w\n}"]

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from actsmith.web.compose.language import languages
from actsmith.web.content import address, own_blocks
from actsmith.web.retrieve.texts import page_texts
from tests.tasks.workshop import HOST, link, page_of, site_of

ALDER = link("Alder")


def subject_facts(body):
    subject = site_of({"a": f"<h1>Alder</h1>{body}"}).pages[f"{HOST}a.html"].outline.by_fragment[""]
    return [(fact.label, fact.row, fact.value) for fact in subject.facts]


def clues(body, lang="en", heading="Alder"):
    site = site_of({"guide": f"<h1>Guide</h1>{body}", "alder": f"<h1>{heading}</h1>"}, lang)
    return [reference.mention.clue for reference in site.references[f"{HOST}guide.html"]]


@pytest.mark.parametrize(
    "body",
    [
        "<table><tr><th>Price:</th><td><b>$41</b></td></tr></table>",
        "<table><tr><td><p>Price</p></td><td><p>$41</p></td></tr></table>",
        "<dl><div><dt>Price</dt><dd>$41</dd></div></dl>",
        "<ul><li><strong>Price:</strong> $41</li></ul>",
        "<p>Sent oiled.<br>Price：$41</p>",
    ],
)
def test_a_fact_is_read_from_each_layout(body):
    assert subject_facts(body) == [("Price", "", "$41")]


def test_columns_are_labels_and_rows_qualify_them():
    head = "<tr><th>Size</th><th>Price</th><th>Mass</th></tr>"
    small, large = (f"<tr><td>{s}</td><td>${n}</td><td>{n} g</td></tr>" for s, n in ("S1", "L2"))
    assert ("Price", "L", "$2") in subject_facts(f"<table>{head}{small}{large}</table>")
    assert ("Price", "", "$1") in subject_facts(f"<table>{head}{small}</table>")


@pytest.mark.parametrize(
    "body",
    [
        "<pre>Price: $41</pre>",
        "<nav><p>Price: $41</p></nav>",
        '<p>Languages: <a href="/de/a.html">de</a> | <a href="/a.html">en</a></p>',
        "<dl><dt>file</dt><dd>Where to write.</dd></dl>",
        "<h2>Spare blade</h2><p>Price: $5</p>",
        '<dl><dt id="blade">blade()</dt><dd><p>Price: $5</p></dd></dl>',
    ],
)
def test_what_is_not_a_fact_of_the_pages_subject(body):
    assert subject_facts(body) == []


def test_facts_under_a_recurring_heading_belong_to_the_subject():
    site = site_of({n: f"<h1>{n}</h1><h2>Details</h2><p>Price: $4</p>" for n in ("Elm", "Fir")})
    assert [[f.value for f in thing.facts] for _, thing in site.things()] == [["$4"], []] * 2


@pytest.mark.parametrize(
    ("own", "guide"), [("<p>Price: $9</p>", ""), ("", '<a href="/Elm.html#blade">Blade</a>')]
)
def test_a_recurring_heading_that_is_a_thing_keeps_its_facts(own, guide):
    blade = '<h2 id="blade">Blade</h2><p>Price: $4</p><p>Weight: 8 g</p>'
    site = site_of({"Elm": f"<h1>Elm</h1>{own}{blade}", "guide": f"<h1>Tips</h1>{blade}{guide}"})
    subject = site.pages[f"{HOST}Elm.html"].outline.by_fragment[""]
    assert "Weight" not in [fact.label for fact in subject.facts]


@pytest.mark.parametrize(
    "body",
    [
        f"<dl><dt>{ALDER}</dt><dd>smooths knotty boards. It is heavy.</dd></dl>",
        f"<table><tr><td>{ALDER}</td><td>new</td><td>smooths knotty boards</td></tr></table>",
        f"<table><tr><td>{ALDER}<td>new<tr><td colspan=2>smooths knotty boards</table>",
        f"<ul><li>{ALDER} — smooths knotty boards</li></ul>",
        f"<h3>{ALDER}</h3><p>smooths knotty boards</p>",
        f"<ul><li><div>{ALDER}</div><div>smooths knotty boards</div></li></ul>",
    ],
)
def test_a_description_is_read_from_each_layout(body):
    assert clues(body) == ["smooths knotty boards"]


@pytest.mark.parametrize(
    ("lang", "sentence", "clue"),
    [
        ("en", "Buy early. The @ keeps its edge for years; we tried.", "keeps its edge for years"),
        ("en", "To flatten a slab, use the @.", "To flatten a slab"),
        ("en", "Wide slabs can be flattened with the @.", "Wide slabs can be flattened with"),
        ("en", "We like @, a plane from Leeds.", "a plane from Leeds"),
        ("de", "Der @ glättet astiges Holz.", "glättet astiges Holz"),
        ("it", "La @ è una pialla per nodi.", "è una pialla per nodi"),
        ("ja", "安いです。@は、節の多い板を削ります。", "節の多い板を削ります"),
        ("zh", "@是一把用来刨平木板的刨子。", "是一把用来刨平木板的刨子"),
    ],
)
def test_a_description_is_read_from_a_sentence(lang, sentence, clue):
    assert clues(f"<p>{sentence.replace('@', ALDER)}</p>", lang) == [clue]


@pytest.mark.parametrize(
    "sentence",
    [
        "The @ handle is made of beech.",
        "If you drop the @, the sole of the plane may crack.",
        "In the case of @, the blade length depends on the year.",
        "There is a screw, set via @, which holds the blade.",
    ],
)
def test_a_sentence_about_something_else_describes_nothing(sentence):
    assert clues(f"<p>{sentence.replace('@', ALDER)}</p>") == []


def test_a_link_must_name_what_it_leads_to():
    assert clues(f"<p>{ALDER} keeps its edge for years.</p>", heading="All our planes") == []


def test_every_phrasing_quotes_the_page_the_clue_and_the_label():
    assert set(languages()) == {"de", "en", "it", "ja", "zh"}
    for language in languages().values():
        for phrasing in (p for form in language.forms.values() for p in form.phrasings):
            assert all(part in phrasing for part in ("{page}", "{clue}", "{ask}"))
        assert all("{label}" in ask for ask in language.ask_label + language.ask_cell)


def test_embedded_text_leaves_out_menus_that_have_no_landmarks():
    menu = f"<div>{link('Home')} | {link('Shop')}</div><div>The Workshop Ltd</div>"
    pages = [page_of(n, f"{menu}<h1>{n}</h1><p>On {n}.</p><p>© Us</p>") for n in "abcd"]
    assert page_texts(pages, [])[0].lines == ["a", "On a."]


@given(st.lists(st.sampled_from([" ", "\n", "x", "語", "<br>", "<p>", "</p>", "<b>", "</b>"])))
def test_a_links_place_in_its_block_holds_its_words(filler):
    around = "".join(filler)
    blocks = own_blocks(page_of("a", f"{around}{link('Alder', ' Big  Alder ')}{around}"))
    assert [b.text[a.start : a.end] for b in blocks for a in b.anchors] == ["Big Alder"]


def test_an_address_keeps_all_but_the_host():
    assert address("https://a.test:8/x/?q=1#/y") == address("http://b.test/x/?q=1#/y") != "/x/"


def test_an_empty_page_has_no_blocks():
    assert own_blocks(replace(page_of("a", ""), html="")) == []

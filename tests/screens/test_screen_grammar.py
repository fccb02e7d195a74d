from random import Random

import pytest

from actsmith.screens.frames.icons import find_icon
from actsmith.screens.frames.recipe import load_recipe
from actsmith.screens.grammar import Grammar, load_yaml
from actsmith.screens.registry import ROOT


def say(templates, seed=0, **slots):
    grammar = Grammar({"register": ["please {command}."], "go": templates, "verb": ["tap"]})
    return grammar.instruction(Random(seed), "go", **slots)


def test_slots_are_masked_and_their_text_is_left_alone():
    said = say(["<verb> {label:q} on a(n) {kind}"], label="[a|b] <verb> {x}", kind="oval")
    assert said.masked == "please tap _ on a(n) _"
    assert "[a|b] <verb> {x}" in said.text
    assert said.text.endswith(" on an oval.")


def test_quotation_marks_differ_from_those_inside_the_text():
    for seed in range(20):
        assert say(["={text:q}"], seed, text="""it's "x\"""").text == """“it's "x"”"""


def test_a_template_needs_all_of_its_slots():
    assert {say(["{a}", "{b}"], seed, a="x", b=None).text for seed in range(20)} == {"Please x."}
    with pytest.raises(KeyError, match="go"):
        say(["{a}"])


def test_every_frame_is_valid_and_its_icons_exist():
    paths = [*ROOT.glob("frames/apps/*.yaml"), *ROOT.glob("text/frames/*.yaml")]
    commands = [c for group in load_yaml(ROOT / "frames/commands.yaml").values() for c in group]
    assert len(paths) > 5
    for recipe in map(load_recipe, paths):
        assert all(recipe.group(name) for name in recipe.groups + recipe.rail)
    for icons, *_ in commands:
        assert find_icon(icons).prefix == "mdi6"
        assert find_icon(icons, "ph").prefix == ("ph" if " " in icons else "mdi6"), icons

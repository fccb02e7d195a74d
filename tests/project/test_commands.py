import json
import re

import pytest

from tests.project.command import free_port

HEAVY = re.compile(r"\| +(torch|PyQt5|PySide6|qtpy|dagster|litellm|playwright)$", re.MULTILINE)


@pytest.mark.parametrize("arguments", [["--help"], ["sql", "FROM samples"], ["site", "list"]])
def test_reading_commands_load_nothing_heavy_and_write_nothing(actsmith, arguments):
    done = actsmith.run(*arguments, PYTHONPROFILEIMPORTTIME="1")
    assert done.returncode == 0
    assert re.search(r"\| +typer$", done.stderr, re.MULTILINE)
    assert HEAVY.findall(done.stderr) == []
    assert not actsmith.home.exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["tasks", "nowhere"], "no site named 'nowhere'"),
        (["site", "remove", "nowhere"], "no site named 'nowhere'"),
        (["site", "add", "a,b", "http://localhost/"], "name: use up to"),
        (["site", "add", "a", "localhost"], "starts with http://"),
        (["synth", "video"], "'video' is not a modality"),
        (["synth", "text", "--scenes", "0"], "scenes:"),
        (["synth", "text", "--scenes", "many"], "'--scenes'"),
        (["synth", "text", "--fonts", "no/such/folder"], "does not exist"),
        (["synth", "text", "--set", "colour=red"], "colour: Extra inputs"),
        (["synth", "text", "--site", "shop"], "--site goes with gui"),
        (["train", "nothing"], "no recipe 'nothing'"),
        (["eval", "demo", "cuactspot"], "give --data DIR"),
        (["export", "cuactspot", "out"], "no stored samples"),
        (["sql", "FROM nothing"], "the views are pages"),
        (["report"], "is empty"),
    ],
)
def test_a_mistake_gets_one_line_and_makes_no_store(actsmith, arguments, cause):
    assert cause in actsmith.refuses(*arguments)
    assert not actsmith.home.exists()


def test_sites_are_added_changed_imported_and_removed(actsmith, tmp_path):
    actsmith("site", "add", "shop", "http://localhost/", "--max-pages", 7, "--set", "group=gear")
    listed = tmp_path / "sites.csv"
    listed.write_text("name,url,max_pages\nshop,http://localhost/,9\nblog,http://localhost:81/,3\n")
    actsmith("site", "import", listed)
    actsmith("site", "remove", "blog")
    (site,) = json.loads(actsmith("site", "list", "--json"))
    assert (site["name"], site["max_pages"], site["group"]) == ("shop", 9, "gear")


def test_failed_runs_get_one_line_and_keep_the_settings(actsmith):
    for name in ("gone", "lost"):
        actsmith("site", "add", name, f"http://127.0.0.1:{free_port()}/", "--group", "both")
    line = actsmith.refuses("tasks", "both", "--count", 5)
    assert re.search(r"gone: .*127\.0\.0\.1.* lost: .*127\.0\.0\.1", line)
    assert "no shards" in actsmith.refuses("train", "demo")


def test_text_stays_text_in_the_terminal(actsmith):
    printed = actsmith("sql", "SELECT '[bold]x[/bold]' || chr(27) || '[2J' AS \"[red]\"")
    assert "[bold]x[/bold]" in printed
    assert "[red]" in printed
    assert "\x1b" not in printed

import pytest

from actsmith.browser import tabs
from actsmith.browser.chromium import Chromium
from actsmith.browser.loop import run
from actsmith.errors import ActsmithError
from actsmith.web.archive.exchange import Response


def test_tabs_are_reused_then_closed_so_that_memory_stays_flat(monkeypatch):
    monkeypatch.setattr(tabs, "_READS_PER_TAB", 2)

    async def refuse(request, kind):
        return None

    async def read_pages():
        pool, used = tabs.Tabs(Chromium(), 1), []
        for number in range(5):
            url = f"http://site.test/{number}"
            document = Response(url, 200, [("Content-Type", "text/html")], b"Page %d" % number)
            async with pool.borrow() as tab:
                assert (await tab.read(url, document, refuse, 60)).view.text == f"Page {number}"
                used.append(tab)
        still_open = len(pool._context.pages)
        await pool.aclose()
        return [used.index(tab) for tab in used], still_open

    assert run(read_pages()) == ([0, 0, 2, 2, 4], 1)


def test_no_browser_is_one_line_with_the_remedy(monkeypatch, tmp_path):
    monkeypatch.delenv("ACTSMITH_CHROMIUM", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ActsmithError, match=r"^Chromium was not found\. Run `make setup`"):
        Chromium().find()

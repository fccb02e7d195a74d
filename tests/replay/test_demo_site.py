from bs4 import BeautifulSoup

from actsmith.demo.catalogue import LANGUAGES, sections
from actsmith.demo.site import build_site


def contents(folder):
    return {f.relative_to(folder): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


def test_the_site_is_the_same_each_time_and_has_no_dead_link(tmp_path):
    site = build_site(tmp_path / "one")
    assert contents(site) == contents(build_site(tmp_path / "two"))
    pages = [BeautifulSoup(file.read_bytes(), "lxml") for file in site.rglob("*.html")]
    assert {page.html["lang"] for page in pages} == set(LANGUAGES)
    for name in ("href", "src", "data-source"):
        for address in {tag[name] for page in pages for tag in page.select(f"[{name}]")}:
            assert (site / address[1:]).exists(), address


def test_no_page_holds_both_the_description_of_a_product_and_its_facts(tmp_path):
    pages = [f.read_text("utf-8").lower() for f in build_site(tmp_path).rglob("*.html")]
    for product in (product for section in sections() for product in section.products):
        [describing] = [page for page in pages if product.description.lower() in page]
        assert f"/product/{product.slug}.html" in describing
        assert not any(f">{fact.lower()}<" in describing for fact in product.facts)

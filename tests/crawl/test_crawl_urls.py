import pytest
from hypothesis import given
from hypothesis import strategies as st

from actsmith.web.crawl.guard import is_public
from actsmith.web.crawl.scope import is_action, names_an_action
from actsmith.web.urls import is_web, origin, page_url, redirected, resource_url

SITE = "https://example.org"
segments = st.text("abXY09-_.~+,;=@:é% ", min_size=1, max_size=6)
paths = st.lists(segments, max_size=4).map(lambda parts: "/" + "/".join(parts))


@given(st.text() | st.text().map("http://{}".format) | st.text().map(f"{SITE}/{{}}".format))
def test_any_text_has_a_stable_name(text):
    assert page_url(page_url(text)) == page_url(text)
    assert is_web(page_url(text)) == is_web(text.partition("#")[0])


@given(paths, st.sampled_from(["", "?id=1", "?B=2&a=1"]), st.text("abc-", max_size=4))
def test_tracking_and_fragments_never_change_the_name(path, query, fragment):
    url = SITE + path + query
    tracked = f"{url}{'&' if query else '?'}utm_medium=mail&fbclid=7#{fragment}"
    assert page_url(tracked) == page_url(url)
    assert origin(url) == SITE


@pytest.mark.parametrize("rest", ["/item/", "/item", "/A%2fb//c", "/?b=2&a=1&a", "/?itemId=x+y"])
def test_what_a_server_could_tell_apart_is_kept(rest):
    assert page_url(SITE + rest) == SITE + rest


def test_spellings_of_one_address_agree():
    assert page_url("HTTPS://Example.ORG:443") == f"{SITE}/"
    assert page_url("http://bücher.example/ä b") == "http://xn--bcher-kva.example/%C3%A4%20b"


def test_routes_name_pages_but_not_resources():
    assert page_url(f"{SITE}/#/a") == f"{SITE}/#/a"
    assert page_url(f"{SITE}/#/") == resource_url(f"{SITE}/#/a") == f"{SITE}/"
    assert redirected(f"{SITE}/old#/a", "new") == f"{SITE}/new#/a"


@pytest.mark.parametrize(
    "url", ["file:///a", "ftp://a/", "http://u:p@a/", "http://a:x/", "http://["]
)
def test_other_addresses_are_not_web_addresses(url):
    assert not is_web(url)


def test_only_global_addresses_are_public():
    """The addresses are only classified; nothing is sent to them."""
    private = ["127.0.0.2", "10.1.2.3", "192.168.0.9", "169.254.1.1", "100.64.0.1", "0.0.0.0"]
    private += ["::1", "fd00::1", "::ffff:10.1.2.3", "64:ff9b::a01:203", "224.0.0.1"]
    assert [address for address in private if is_public(address)] == []
    assert is_public("93.184.216.34") and is_public("2606:2800::1")


def test_actions_are_told_from_pages_about_them():
    acts = ["/user/log-out", "/logout.php", "/cart/add/3", "/?do=logout", "/?action=delete"]
    acts += ["/posts/3/delete", "/index.php?route=checkout/cart", "/#/signout"]
    reads = ["/sql-delete.html", "/delete.html", "/cartography", "/?q=delete", "/git-checkout"]
    assert [path for path in acts + reads if is_action(SITE + path)] == acts
    assert names_an_action("Cart (2)") and not names_an_action("DELETE")

import pytest

from actsmith.errors import ActsmithError
from actsmith.web.site_list import read_site_list

A, B = "https://a.example/", "http://www.b.example:81/docs/?x=1,2"


def read(tmp_path, text):
    (tmp_path / "sites.csv").write_bytes(text.encode())
    return read_site_list(tmp_path / "sites.csv")


@pytest.mark.parametrize(
    "text",
    [
        f'name,url,group\na,{A},shops\nb,"{B}",\n',
        f"\ufeffOur sites;;\r\n\r\nName;URL;Group\r\na;{A};shops\r\n;;\r\nb;{B};\r\n",
        f"group\turl\tname\nshops\t{A}\ta\n\t{B}\tb",
        f'# no header\na, {A}, shops\nb, "{B}"\n',
    ],
)
def test_every_form_of_table_gives_the_same_sites(tmp_path, text):
    sites = [(site.name, site.url, site.group) for site in read(tmp_path, text)]
    assert sites == [("a", A, "shops"), ("b", B, None)]


def test_bare_urls_are_named_after_their_addresses(tmp_path):
    sites = [(site.name, site.url) for site in read(tmp_path, f"{A}\n\n{B}\n{A}\n")]
    assert sites == [("a.example", A), ("b.example-81-docs-x-1-2", B)]


def test_a_column_may_name_any_setting(tmp_path):
    [site] = read(tmp_path, f"url,Max pages,exclude,sitemaps,notes\n{A},20,/old/ *.pdf$,no,x\n")
    assert (site.max_pages, site.exclude, site.sitemaps) == (20, ["/old/", "*.pdf$"], False)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "lists no site"),
        (f"url;max_pages\n{A};2.000\n", "line 2: .*one or a thousand"),
        (f"a.example\n{A}\n", "line 1: .*url: give a full address"),
        (f"{A}\nnonsense\n", "line 2: .*url"),
        (f"a,{A}\na,{A}x\n", "line 2: two sites are named 'a'"),
        (f"url,max_pagse\n{A},3\n", "line 2: .*max_pagse"),
        (f"name,url\nb,{B}\n", "line 2: there are more values than columns"),
    ],
)
def test_a_bad_list_names_its_line(tmp_path, text, message):
    with pytest.raises(ActsmithError, match=message):
        read(tmp_path, text)

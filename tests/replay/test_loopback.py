from urllib.parse import urlsplit

import httpx
import pytest

from actsmith.errors import ActsmithError
from actsmith.web.loopback import serve_folder


def test_an_edit_within_the_same_second_is_not_answered_304(tmp_path):
    (tmp_path / "index.html").write_text("one")
    with serve_folder(tmp_path) as base, httpx.Client(trust_env=False) as client:
        first = client.get(base).headers
        known = {"If-None-Match": first["ETag"], "If-Modified-Since": first["Last-Modified"]}
        assert client.get(base, headers=known).status_code == 304
        (tmp_path / "index.html").write_text("two")
        assert client.get(base, headers=known).text == "two"


def test_a_stopped_server_answers_no_kept_connection(tmp_path):
    with httpx.Client(trust_env=False) as client:
        with serve_folder(tmp_path) as base:
            assert client.get(base).status_code == 200
        with pytest.raises(httpx.TransportError):
            client.get(base)


def test_a_port_in_use_and_a_missing_folder_are_named(tmp_path):
    with serve_folder(tmp_path) as base:
        again = serve_folder(tmp_path, urlsplit(base).port)
        with pytest.raises(ActsmithError, match="another port"), again:
            pass
    with pytest.raises(ActsmithError, match="not a folder"):
        serve_folder(tmp_path / "absent")

import base64
import io
import pickle
import threading
import traceback
from dataclasses import replace

import pytest
from PIL import Image
from pydantic import BaseModel

from actsmith.errors import ActsmithError
from actsmith.llm.account import Account
from actsmith.llm.client import Client
from actsmith.llm.provider import TextOnly, price_of
from actsmith.llm.question import BadReply, Question, Unavailable
from tests.llm.scripted import KEY, MODEL, Says, scripted


class Colour(BaseModel):
    name: str


RED = {"name": "red"}
WHICH = Question("Which colour?", Colour, max_tokens=50)


@pytest.fixture
def client(store):
    return Client(MODEL, Account(store, "test"), tries=3, first_wait=0.001)


def numbered(count):
    return [replace(WHICH, prompt=str(number)) for number in range(count)]


def png(colour):
    file = io.BytesIO()
    Image.new("RGB", (4, 4), colour).save(file, "PNG")
    return file.getvalue()


def test_a_question_is_paid_for_once(client, monkeypatch):
    with scripted(monkeypatch, lambda _: RED) as server:
        assert client.ask_all([WHICH] * 3) == [Colour(name="red")] * 3
        assert pickle.loads(pickle.dumps(client)).ask(WHICH).name == "red"
    (request,) = server.requests
    assert request.key == KEY
    assert request.body["response_format"]["json_schema"]["schema"] == Colour.model_json_schema()
    usage = client.account.report()
    assert usage.cost == 0
    assert usage.counts == {
        "llm calls": 1,
        "llm cached replies": 3,
        "llm input tokens": 100,
        "llm output tokens": 20,
    }
    assert client.account.report().counts == {}


def test_a_known_price_becomes_cost(client, monkeypatch):
    with scripted(monkeypatch, lambda _: RED):
        replace(client, model="openai/gpt-4o").ask(WHICH)
    assert client.account.report().cost == pytest.approx(price_of("gpt-4o").of(100, 20))
    assert price_of("gpt-4o").output > price_of("gpt-4o").input > 0


def test_pictures_are_sent_and_are_part_of_the_question(client, monkeypatch):
    with scripted(monkeypatch, lambda _: RED) as server:
        for colour in ("red", "blue", "red"):
            client.ask(replace(WHICH, images=[png(colour)]))
    assert [request.images for request in server.requests] == [
        [f"data:image/png;base64,{base64.b64encode(png(c)).decode()}"] for c in ("red", "blue")
    ]


def test_json_is_found_among_thoughts_and_fences(client, monkeypatch):
    with scripted(monkeypatch, lambda _: '<think>{hm}</think>Sure:\n```json\n{"name": "red"}\n```'):
        assert client.ask(WHICH).name == "red"


@pytest.mark.parametrize(
    ("says", "reason"),
    [
        (Says('{"name": red}'), "malformed"),
        (Says('{"name": 3}'), "malformed"),
        (Says('{"name": ' + "[" * 5000 + "}"), "malformed"),
        (Says('{"name": "re', finish="length"), "cut short"),
        (Says("I cannot help with that."), "declined"),
        (Says(refusal="No {way}."), "declined"),
    ],
)
def test_a_bad_reply_costs_one_item_once(client, monkeypatch, says, reason):
    with scripted(monkeypatch, lambda request: says if request.prompt == "0" else RED) as server:
        for _ in range(2):
            bad, good = client.ask_all(numbered(2))
            assert isinstance(bad, BadReply) and reason in bad.reason
            assert good.name == "red"
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    ("says", "reason"),
    [(Says(status=429), "rate limit"), (Says(status=503), "failed"), (Says(delay=9), "timed out")],
)
def test_a_passing_fault_is_retried_within_bounds_and_never_cached(
    client, monkeypatch, says, reason
):
    with scripted(monkeypatch, lambda _: says) as server:
        with pytest.raises(Unavailable, match=reason):
            replace(client, timeout=0.5 if says.delay else 60).ask(WHICH)
        assert client.account.report().counts == {"llm failed calls": 3}
        assert len(server.requests) <= 3
        server.script = lambda _: RED
        assert client.ask(WHICH).name == "red"


def test_retry_after_is_obeyed_unless_it_is_too_long(client, monkeypatch):
    waits = []
    monkeypatch.setattr("actsmith.llm.client.sleep", waits.append)
    replies = iter([Says(status=429, headers={"Retry-After": wait}) for wait in (7, 3600)])
    with scripted(monkeypatch, lambda _: next(replies)) as server, pytest.raises(Unavailable):
        client.ask(WHICH)
    assert waits == [7] and len(server.requests) == 2


def test_a_server_without_schemas_is_asked_without_one(client, monkeypatch):
    refusal = Says("This response_format type is unavailable", 400)
    with scripted(monkeypatch, lambda r: refusal if r.body.get("response_format") else RED):
        assert client.ask(WHICH).name == "red"


def test_a_text_only_model_says_so_and_can_still_be_asked(client, monkeypatch):
    refusal = Says("image input is not supported", 500)
    with scripted(monkeypatch, lambda request: refusal if request.images else RED):
        with pytest.raises(TextOnly):
            client.ask(replace(WHICH, images=[png("red")]))
        assert client.ask(WHICH).name == "red"


@pytest.mark.parametrize(
    ("says", "cause"),
    [
        (Says(f"Incorrect key: {KEY}", 401), "key for openai/scripted"),
        (Says("The model does not exist", 404), "is unknown"),
        (Says("You exceeded your current quota", 429), "no credit"),
    ],
)
def test_a_fault_of_the_whole_run_stops_it_at_once(client, monkeypatch, says, cause):
    with scripted(monkeypatch, lambda _: says) as server:
        for question in numbered(3):
            with pytest.raises(ActsmithError, match=cause) as caught:
                client.ask(question)
            assert KEY not in "".join(traceback.format_exception(caught.value))
    assert len(server.requests) == 1


def test_a_missing_key_or_provider_stops_the_run_before_any_request(client, monkeypatch):
    with scripted(monkeypatch, lambda _: RED) as server:
        with pytest.raises(ActsmithError, match="PROVIDER/MODEL"):
            replace(client, model="nobody/nothing").ask(WHICH)
        client.account.open()
        monkeypatch.delenv("OPENAI_API_KEY")
        with pytest.raises(ActsmithError, match="OPENAI_API_KEY"):
            client.ask(WHICH)
    assert server.requests == []


def test_a_server_that_stays_down_stops_the_run(client, monkeypatch):
    with (
        scripted(monkeypatch, lambda _: Says(status=502)) as server,
        pytest.raises(ActsmithError, match="in a row"),
    ):
        replace(client, tries=1, concurrency=1).ask_all(numbered(50))
    assert len(server.requests) == 5


def test_a_key_that_a_server_repeats_goes_no_further(client, store, monkeypatch, capfd):
    replies = {"0": Says(f"bad: {KEY}", 400), "1": Says(f"down: {KEY}", 500), "2": f"No, {KEY}"}
    with scripted(monkeypatch, lambda request: replies[request.prompt]):
        failures = client.ask_all(numbered(3))
    assert all("[hidden]" in failure.detail for failure in failures)
    assert KEY not in "".join(capfd.readouterr())
    assert not any(KEY in f.read_text() for f in store.home.rglob("*") if f.is_file())


def test_the_cap_holds_over_clients_and_is_renewed_by_a_run(store, monkeypatch):
    thousand_tokens = Account(store, "capped", budget=0.005)
    with scripted(monkeypatch, lambda _: RED) as server:
        for _ in range(2):
            with pytest.raises(ActsmithError, match="llm_budget"):
                Client(MODEL, replace(thousand_tokens)).ask_all(numbered(12))
        assert 4 <= len(server.requests) <= 1000 // 120
        thousand_tokens.open()
        Client(MODEL, thousand_tokens, concurrency=1).ask_all(numbered(12))
    assert len(server.requests) == 12


def test_calls_overlap_up_to_the_bound(client, monkeypatch):
    pair, room = threading.Barrier(2, timeout=30), threading.Semaphore(2)

    def script(_):
        if not room.acquire(blocking=False):
            return "too many"
        pair.wait()
        room.release()
        return RED

    with scripted(monkeypatch, script):
        assert replace(client, concurrency=2).ask_all(numbered(6)) == [Colour(name="red")] * 6

"""An OpenAI-compatible server on loopback that says what a test tells it to."""

import json
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MODEL = "openai/scripted"
KEY = "scripted-key-0123456789"


@dataclass
class Says:
    """A reply in full. Return a dict or a str from a script for a plain one."""

    content: str = ""
    status: int = 200
    headers: dict = field(default_factory=dict)
    finish: str = "stop"
    refusal: str | None = None
    delay: float = 0.0


@dataclass
class Request:
    body: dict
    key: str

    def _parts(self, kind):
        content = self.body["messages"][-1]["content"]
        parts = [{"type": "text", "text": content}] if isinstance(content, str) else content
        return [part[kind] for part in parts if part["type"] == kind]

    @property
    def prompt(self):
        return "".join(self._parts("text"))

    @property
    def images(self):
        """Data URLs."""
        return [image["url"] for image in self._parts("image_url")]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request = Request(body, self.headers["Authorization"].removeprefix("Bearer "))
        self.server.requests.append(request)
        says = self.server.script(request)
        if not isinstance(says, Says):
            says = Says(says if isinstance(says, str) else json.dumps(says))
        self.server.closing.wait(says.delay)
        data = json.dumps(_payload(says, body["model"])).encode()
        self.send_response(says.status)
        headers = {"Content-Type": "application/json", "Content-Length": len(data)}
        for name, value in (headers | says.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


def _payload(says, model):
    if says.status != 200:
        return {"error": {"message": says.content}}
    message = {"role": "assistant", "content": says.content, "refusal": says.refusal}
    return {
        "id": "scripted",
        "object": "chat.completion",
        "created": 0,
        "model": model,
        "choices": [{"index": 0, "message": message, "finish_reason": says.finish}],
        "usage": {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120},
    }


@contextmanager
def scripted(monkeypatch, script):
    """Serves `script(request)` as MODEL, to worker processes too. See `.requests` afterwards."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
    server.script, server.requests, server.closing = script, [], threading.Event()
    server.handle_error = lambda *_: None  # A client that timed out has hung up.
    for name in ("OPENAI_BASE_URL", "OPENAI_API_BASE"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{server.server_port}/v1")
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield server
    finally:
        server.closing.set()
        server.shutdown()
        server.server_close()

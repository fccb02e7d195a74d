"""What is asked of a model, and the ways in which one question can fail."""

import base64
import hashlib
import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from actsmith.fingerprint import fingerprint

Reply = TypeVar("Reply", bound=BaseModel)

# Generous guesses, for setting money aside before a call.
_BYTES_PER_TOKEN, _TOKENS_PER_IMAGE, _TEMPLATE_TOKENS = 1.5, 3000, 100


class NoAnswer(Exception):
    """Costs one item, and not the run. `reason` and `detail` are those of its reject."""

    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason, self.detail = reason, detail


class BadReply(NoAnswer):
    """The model refused, or replied with something else. Asking again gives the same."""


class Unavailable(NoAnswer):
    """A timeout, a rate limit or a server's fault. Work that met one must not be cached."""


@dataclass(frozen=True)
class Question(Generic[Reply]):
    prompt: str
    """It should describe the reply, as not every server is held to the schema."""
    reply: type[Reply]
    images: Sequence[bytes] = ()
    """PNG, JPEG or WebP files."""
    max_tokens: int = 1024
    temperature: float = 0.0
    schema: dict[str, Any] | None = None
    """A JSON schema for the server, where it should be narrower than that of `reply`."""

    def json_schema(self) -> dict[str, Any]:
        return self.schema or self.reply.model_json_schema()

    def key(self, model: str) -> str:
        images = [hashlib.sha256(image).hexdigest() for image in self.images]
        settings = self.max_tokens, self.temperature
        return fingerprint(model, self.prompt, images, self.json_schema(), settings)

    def most_input_tokens(self) -> int:
        text = self.prompt + str(self.json_schema())
        pictures = _TOKENS_PER_IMAGE * len(self.images)
        return round(len(text.encode()) / _BYTES_PER_TOKEN) + pictures + _TEMPLATE_TOKENS

    def messages(self) -> list[dict[str, Any]]:
        images = [{"type": "image_url", "image_url": {"url": _data_url(i)}} for i in self.images]
        content = [*images, {"type": "text", "text": self.prompt}] if images else self.prompt
        return [{"role": "user", "content": content}]


def _data_url(image: bytes) -> str:
    from PIL import Image

    with Image.open(io.BytesIO(image)) as opened:
        kind = opened.get_format_mimetype()
    return f"data:{kind};base64,{base64.b64encode(image).decode()}"

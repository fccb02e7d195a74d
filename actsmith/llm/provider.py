"""One call through litellm, and what its errors mean. No other module imports litellm."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import cache
from time import time
from typing import Any

from pydantic import BaseModel

from actsmith.errors import ActsmithError
from actsmith.llm.question import BadReply, Question, Unavailable

_SECRET_NAME = re.compile(r"KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL", re.IGNORECASE)
_SECRET_SHAPE = re.compile(r"(?<=://)[^/\s@]+(?=@)|(?<=key=)[^&\s]+|\bsk-[\w*.-]+")
_NO_KEY = re.compile(r"api[ _-]?key|credentials", re.IGNORECASE)
_NO_MODEL = re.compile(
    r"provider not provided|(invalid|unknown) model|model.{0,80}(not found|not exist)", re.I
)
_NO_CREDIT = re.compile(r"insufficient_quota|exceeded your current quota|credit balance")
_NO_IMAGES = re.compile(
    r"image.{0,60}\bsupport|\bsupport.{0,60}(image|vision)|multimodal|variant .image_url", re.I
)
_NO_SCHEMA = re.compile(r"response_format|json_schema")


class Completion(BaseModel):
    """A reply as it came, which is what the cache holds."""

    text: str = ""
    finish: str = "stop"
    input_tokens: int = 0
    output_tokens: int = 0


class Busy(Unavailable):
    """Worth another try, after `wait` seconds if the server named a time."""

    wait: float | None = None
    may_be_billed = False


class SchemaRefused(BadReply):
    """The server cannot hold a reply to a schema."""


class TextOnly(ActsmithError):
    """The model was sent a picture, and reads none."""


@dataclass(frozen=True)
class Price:
    """Dollars a token."""

    input: float
    output: float

    def of(self, input_tokens: int, output_tokens: int) -> float:
        return self.input * input_tokens + self.output * output_tokens


@cache
def price_of(model: str) -> Price | None:
    # The table is read directly, as litellm's own look-up asks some providers over the network.
    table = _litellm().model_cost
    provider, _, bare = model.partition("/")
    entry = table.get(model) or table.get(bare, {})
    is_its_own = model in table or entry.get("litellm_provider", "").startswith(provider)
    if not is_its_own or "input_cost_per_token" not in entry:
        return None
    return Price(entry["input_cost_per_token"], entry.get("output_cost_per_token", 0.0))


def complete(model: str, question: Question[Any], timeout: float, *, held: bool) -> Completion:
    """One request, never retried here. With `held`, the server is given the reply's schema."""
    schema = {"name": question.reply.__name__, "schema": question.json_schema()}
    litellm, messages = _litellm(), question.messages()
    try:
        response = litellm.completion(
            model=model,
            messages=messages,
            response_format={"type": "json_schema", "json_schema": schema} if held else None,
            max_tokens=question.max_tokens,
            temperature=question.temperature,
            timeout=timeout,
            num_retries=0,
            max_retries=0,
            drop_params=True,
        )
        return _read(response)
    except Exception as error:  # Each provider's SDK has errors of its own.
        failure = _explain(model, error, question)
    # Raised out here so that the provider's error, which may quote the key, is not chained to it.
    raise failure


def _without_keys(text: str) -> str:
    for name, value in os.environ.items():
        if _SECRET_NAME.search(name) and len(value) >= 8:
            text = text.replace(value, "[hidden]")
    return text


@cache
def _litellm() -> Any:
    # Otherwise the import fetches a price list, and reads any .env file that it finds.
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
    os.environ.setdefault("LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS", "True")
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
    import litellm

    litellm.telemetry = False
    litellm.suppress_debug_info = True
    return litellm


def _read(response: Any) -> Completion:
    choice, usage = response.choices[0], getattr(response, "usage", None)
    refusal = (choice.message.provider_specific_fields or {}).get("refusal")
    return Completion(
        text=_without_keys(refusal or choice.message.content or ""),
        finish="content_filter" if refusal else choice.finish_reason or "stop",
        input_tokens=getattr(usage, "prompt_tokens", 0) or 0,
        output_tokens=getattr(usage, "completion_tokens", 0) or 0,
    )


def _explain(model: str, error: Exception, question: Question[Any]) -> Exception:
    status = getattr(error, "status_code", 500)
    said = _SECRET_SHAPE.sub("[hidden]", _without_keys(str(error)))
    detail = " ".join(re.sub(r"litellm\.\w+: ", "", said).split())[:200]
    if status in (401, 403) or (status in (400, 500) and _NO_KEY.search(said)):
        return ActsmithError(
            f"The key for {model} is missing or was refused. Set the provider's key in the "
            "environment, such as OPENAI_API_KEY (any text will do for most local servers)."
        )
    if status == 402 or _NO_CREDIT.search(said):
        return ActsmithError(f"The account behind {model} has no credit. Add some, and run again.")
    if question.images and status != 429 and _NO_IMAGES.search(said):
        return TextOnly(f"{model} does not read pictures. Name a vision model.")
    if status == 404 or _NO_MODEL.search(said):
        return ActsmithError(
            f"The model {model} is unknown. Name it as PROVIDER/MODEL; for a local server, "
            "use openai/MODEL and set OPENAI_BASE_URL."
        )
    if status in (400, 422) and _NO_SCHEMA.search(said):
        return SchemaRefused("the model's server refused the request", detail)
    if 400 <= status < 500 and status not in (408, 409, 429):
        return BadReply("the model's server refused the request", detail)
    reasons = {408: "the model timed out", 429: "the model's rate limit was reached"}
    busy = Busy(reasons.get(status, "the model's server failed"), detail)
    busy.wait, busy.may_be_billed = _retry_after(error), status == 408
    return busy


def _retry_after(error: Exception) -> float | None:
    response = getattr(error, "response", None)
    headers = getattr(error, "litellm_response_headers", None) or getattr(response, "headers", {})
    value = headers.get("retry-after", "")
    if re.fullmatch(r"\d+(\.\d+)?", value):
        return float(value)
    with suppress(ValueError):
        return max(0.0, parsedate_to_datetime(value).timestamp() - time())
    return None

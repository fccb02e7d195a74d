"""The settings of one site."""

from typing import ClassVar
from urllib.parse import urlsplit

from pydantic import Field, field_validator

from actsmith.store.specs import Name, Spec


class SiteSpec(Spec):
    kind: ClassVar = "sites"
    noun: ClassVar = "site"
    remedy: ClassVar = "actsmith site add NAME URL"

    url: str = Field(description="The start page. Gold paths begin here.")
    max_pages: int = Field(500, ge=1, le=1_000_000, description="The most pages to capture.")
    rate: float | None = Field(
        None,
        gt=0,
        description="Requests a second to the host. Unset: modest, and unlimited on loopback.",
    )
    group: Name | None = Field(None, description="A name shared by sites on one subject.")
    task_count: int = Field(100, ge=1, le=1_000_000, description="How many tasks to aim for.")
    seed: int = Field(0, ge=0, description="Seeds the choice of pages and phrasings.")

    @field_validator("url")
    @classmethod
    def _web_address(cls, url: str) -> str:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError("give a full address that starts with http:// or https://")
        return url

"""The settings of one site."""

from pathlib import Path
from typing import ClassVar

from pydantic import Field, field_validator

from actsmith.llm.account import DEFAULT_BUDGET
from actsmith.store.specs import Name, Spec
from actsmith.web.urls import is_web, origin


class SiteSpec(Spec):
    kind: ClassVar = "sites"
    noun: ClassVar = "site"
    remedy: ClassVar = "actsmith site add NAME URL"

    url: str = Field(description="The start page. Gold paths begin here.")
    max_pages: int = Field(500, ge=1, le=1_000_000, description="The most pages to capture.")
    max_depth: int | None = Field(
        None, ge=0, le=10_000, description="The most clicks from the start page. Unset: no limit."
    )
    include: list[str] = Field(
        default=[],
        max_length=200,
        description="Patterns for a URL's path and query, such as /docs/*. Empty: the whole site.",
    )
    exclude: list[str] = Field(
        default=[], max_length=200, description="Patterns to leave out, such as *?sort=*."
    )
    sitemaps: bool = Field(True, description="Also capture pages that only a sitemap names.")
    storage_state: str | None = Field(
        None, description="A Playwright storage-state file that holds a login. It is never copied."
    )
    block_other_hosts: bool = Field(
        False, description="Load no script, style, image or data from another host."
    )
    allow_hosts: list[str] = Field(
        default=[],
        max_length=200,
        description="Other hosts that pages may load from, even private ones, each as an address "
        "such as http://10.0.0.5:8080.",
    )
    rate: float | None = Field(
        None,
        ge=0.001,
        le=10_000,
        description="Requests a second to the host. Unset: 2, and unlimited on loopback.",
    )
    tabs: int = Field(3, ge=1, le=64, description="How many pages to render at once.")
    page_timeout: float = Field(
        20, ge=1, le=600, description="Seconds to wait for a response, or for a stuck page."
    )
    refresh_hours: float | None = Field(
        None, gt=0, le=100_000, description="Hours between scheduled refreshes. Unset: none."
    )
    refresh_floor: float = Field(
        0.5, ge=0, le=1, description="A refresh fails if less than this share of pages remains."
    )
    group: Name | None = Field(None, description="A name shared by sites on one subject.")
    task_count: int = Field(100, ge=1, le=1_000_000, description="How many tasks to aim for.")
    page_scenes: int = Field(
        50, ge=1, le=1_000_000, description="How many screenshots to take for click samples."
    )
    vision: str | None = Field(
        None, min_length=1, description="A vision model that captions unlabelled icons."
    )
    llm_budget: float = Field(
        DEFAULT_BUDGET, ge=0, le=1_000_000, description="The most US dollars for a run of `vision`."
    )
    seed: int = Field(0, ge=0, description="Seeds the choice of pages and phrasings.")

    @field_validator("url")
    @classmethod
    def _web_address(cls, url: str) -> str:
        if not is_web(url.strip()):
            raise ValueError(
                "give a full address that starts with http:// or https:// and holds no password"
            )
        return url.strip()

    @field_validator("allow_hosts")
    @classmethod
    def _origins(cls, hosts: list[str]) -> list[str]:
        return [origin(cls._web_address(host)) for host in hosts]

    @field_validator("storage_state")
    @classmethod
    def _absolute(cls, path: str | None) -> str | None:
        """A scheduled run starts in another folder."""
        return str(Path(path).expanduser().absolute()) if path else None

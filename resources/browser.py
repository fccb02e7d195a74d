import dagster as dg
from pydantic import Field

from actsmith.browser.chromium import Chromium


class BrowserResource(dg.ConfigurableResource[Chromium]):
    """The Chromium that crawls and replays. It starts only when a stage has work for it."""

    executable: str | None = Field(
        default=None,
        description="Chromium's path. Unset: ACTSMITH_CHROMIUM, PATH, then Playwright's own.",
    )

    def create_resource(self, context: dg.InitResourceContext) -> Chromium:
        return Chromium(executable=self.executable)

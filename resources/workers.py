import dagster as dg
from pydantic import Field

from actsmith.workers import Workers


class WorkersResource(dg.ConfigurableResource[Workers]):
    """The processes that render scenes."""

    count: int | None = Field(
        default=None, ge=1, description="How many processes. Unset: one a core."
    )

    def create_resource(self, context: dg.InitResourceContext) -> Workers:
        return Workers(self.count) if self.count else Workers()

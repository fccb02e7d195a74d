import dagster as dg
from pydantic import Field

from actsmith.store.store import Store


class StoreResource(dg.ConfigurableResource[Store]):
    """Where rows, archives, manifests and specs live."""

    home: str | None = Field(default=None, description="The store's folder. Unset: ACTSMITH_HOME.")

    def create_resource(self, context: dg.InitResourceContext) -> Store:
        return Store(self.home)

import dagster as dg
from pydantic import Field

from actsmith.web.retrieve.embedder import Embedder


class EmbedderResource(dg.ConfigurableResource[Embedder]):
    """The model that embeds pages. It loads only when a page is new or has changed."""

    model: str = Field(
        default=Embedder().model, description="A sentence-transformers model or folder."
    )

    def create_resource(self, context: dg.InitResourceContext) -> Embedder:
        return Embedder(model=self.model)

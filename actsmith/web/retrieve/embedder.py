"""The settings of the embedding model."""

from dataclasses import dataclass

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


@dataclass(frozen=True)
class Embedder:
    model: str = DEFAULT_MODEL
    """A sentence-transformers model: its name on the hub, or a folder."""

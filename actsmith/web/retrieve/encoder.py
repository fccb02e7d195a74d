"""Page text to vectors.

A transformer over every passage of a manual takes many times as long as crawling it. So a vector
has two halves: the model's reading of the page's opening, which says what the page is about, and
the mean of the model's word vectors over the whole page, which costs only a look-up per token.
"""

import logging
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import torch
from numpy.typing import NDArray
from sentence_transformers import SentenceTransformer
from transformers.utils import logging as transformers_logging

from actsmith.errors import ActsmithError
from actsmith.web.retrieve.embedder import Embedder

_OPENING_TOKENS = 64
_OPENING_CHARACTERS = 1000
_COMMON_RANKS = 2000


def encode(embedder: Embedder, texts: Sequence[str]) -> NDArray[np.float32]:
    """One unit vector for each text."""
    model = _load(embedder.model)
    openings = [text[:_OPENING_CHARACTERS] for text in texts]
    with torch.inference_mode():
        # `encode` sorts by length, so that a batch holds little padding.
        opening = model.encode(openings, convert_to_tensor=True, show_progress_bar=False)
        halves = [_unit(opening.float()), _unit(_word_means(model, texts))]
        return _unit(torch.cat(halves, dim=1)).cpu().numpy()


def _word_means(model: SentenceTransformer, texts: Sequence[str]) -> torch.Tensor:
    words = model.transformers_model.get_input_embeddings().weight
    tokens = model.tokenizer(list(texts), add_special_tokens=False, verbose=False)["input_ids"]
    means = []
    for ids in tokens:
        used, counts = torch.tensor(ids, dtype=torch.long, device=words.device).unique(
            return_counts=True
        )
        # A vocabulary lists its commonest tokens first, so rank stands in for rarity. Counting
        # over the site would be truer, but then one changed page would change every vector.
        weights = counts.log1p() * used / (used + _COMMON_RANKS)
        means.append(weights @ _unit(words[used].float()))
    return torch.stack(means)


def _unit(vectors: torch.Tensor) -> torch.Tensor:
    return torch.nn.functional.normalize(vectors, dim=1)


@lru_cache(maxsize=1)
def _load(name: str) -> SentenceTransformer:
    # The library logs the hub's whole reply before it raises the error that is reported below.
    logging.getLogger("sentence_transformers").setLevel(logging.ERROR)
    transformers_logging.disable_progress_bar()
    try:
        model = SentenceTransformer(name)
    except (OSError, ValueError, RuntimeError) as error:
        cause = str(error).strip().partition("\n")[0][:200]
        raise ActsmithError(
            f"The embedding model '{name}' could not be loaded: {cause} "
            "Check its name and the network, or name a folder that holds it."
        ) from error
    model.max_seq_length = _OPENING_TOKENS
    processor = torch.cpu.get_capabilities()
    if model.device.type == "cpu" and (processor.get("avx512_bf16") or processor.get("amx_bf16")):
        model.to(torch.bfloat16)
    return model

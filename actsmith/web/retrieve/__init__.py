"""Page embeddings, and the pairs of pages that tasks are composed from."""

"""Instructions and traces that a language model proposes, for every modality."""

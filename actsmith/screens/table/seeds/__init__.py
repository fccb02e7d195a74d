"""Where tables come from: the generator, the user's files, and a language model."""

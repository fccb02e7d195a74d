"""Reads photos, annotations and cut-outs, once a run. Nothing here imports Qt."""

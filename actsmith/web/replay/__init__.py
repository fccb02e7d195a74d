"""Gold paths: planned over the link graph, and executed in Chromium from the archive."""

"""Immutable files, the manifests that publish them, and the catalog over both."""

"""Dagster resources: the settings and lifetime of what the stages use."""

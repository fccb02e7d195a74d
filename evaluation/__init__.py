"""Benchmarks, model adapters and reports."""

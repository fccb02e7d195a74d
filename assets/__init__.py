"""Partitions and assets, one module per stage."""

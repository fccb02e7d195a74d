"""The HTML report on a store."""

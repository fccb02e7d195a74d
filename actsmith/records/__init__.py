"""The rows that the store holds."""

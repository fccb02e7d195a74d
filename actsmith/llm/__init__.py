"""The project's one client for language and vision models."""

"""Desktop scenes, built from live Qt widgets."""

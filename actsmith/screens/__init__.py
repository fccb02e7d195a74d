"""Rendered application scenes, and mouse traces that are verified by replaying them."""

"""Chromium, and the scripts that read a page in it."""

"""Live Chromium scenes. Only worker processes and tests import this package."""

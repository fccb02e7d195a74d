"""One mouse operation a file."""

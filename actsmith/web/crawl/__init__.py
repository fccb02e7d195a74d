"""A polite breadth-first crawl, from a start page to a site graph."""

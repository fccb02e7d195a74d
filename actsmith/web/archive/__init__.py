"""The responses of a captured site, in WARC files."""

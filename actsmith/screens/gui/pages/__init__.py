"""Click samples on real pages: from crawled sites, lists of addresses and WARC files."""

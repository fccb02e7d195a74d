"""Each source of pages, brought into the store as an archive that scenes read offline."""

"""Facts and descriptions read from pages, and the tasks composed from them."""

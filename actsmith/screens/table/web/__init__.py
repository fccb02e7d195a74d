"""HTML tables under generated CSS."""

"""The text modality: carets and selections in prose and code."""

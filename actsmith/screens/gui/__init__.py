"""The gui modality: controls, windows and files on desktops, and real pages in Chromium."""

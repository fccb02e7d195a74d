"""Tables: a live spreadsheet, and HTML tables in a browser."""

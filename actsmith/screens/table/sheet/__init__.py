"""The spreadsheet, which is a QTableView."""

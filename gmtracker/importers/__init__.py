"""Reading what the GM copies from pages, books, spreadsheets and other tools."""

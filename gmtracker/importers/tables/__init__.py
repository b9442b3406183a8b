"""Roll tables, as pages and spreadsheets give them."""

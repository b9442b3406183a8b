"""Cells, and a party that is kept in them."""

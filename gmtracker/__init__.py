"""A combat tracker for D&D 3e/3.5."""

"""Bringing what an earlier version stored up to date, one format at a time."""

"""Stat blocks: cleaned, found, cut at their labels, and only then read."""

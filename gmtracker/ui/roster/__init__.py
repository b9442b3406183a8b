"""The initiative list."""

"""The language that packs are written in."""

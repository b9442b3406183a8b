"""The rules browser: tables, the GM's own packs, and odds."""

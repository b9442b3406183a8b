"""The game. Pure: no Qt, files, clock or global random."""

"""The state of a fight, as immutable records."""

"""Rules, as stat blocks word them."""

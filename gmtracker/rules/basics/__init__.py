"""Dice, numbers, words and errors, which every layer uses."""

"""What every part of the window acts through."""

"""What each command does. `dispatch.play` is the only way in."""

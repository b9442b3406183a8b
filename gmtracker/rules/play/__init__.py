"""What each command does. `engine.dispatch.play` is the only way in."""

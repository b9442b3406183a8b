"""How a command is played: its scene, its questions and its rule."""

"""Six-card cribbage for two. `game.py` is what the rest of the program sees of it."""

"""The analysis board: a position that someone sets up, what the coach makes of it, and playing on from it."""

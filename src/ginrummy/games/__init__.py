"""The games: a folder each, and what they share. `game.py` says what a game is, and `registry.py` lists them."""

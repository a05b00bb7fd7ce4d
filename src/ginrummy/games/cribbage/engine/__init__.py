"""Hard's reckoning, in whole numbers so that it is the same on every processor. `outlook.py` is its one door."""

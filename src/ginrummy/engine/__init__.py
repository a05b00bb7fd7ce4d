"""The compiled game: bitboards, information states, features, networks and the simulator.

`analysis` is the way in from a view, and docs/master.md describes the design. Every module here imports Numba.
"""

"""The compiled game: bitboards, information states, features, networks and the simulator.

`analysis` is the way in from a view, and docs/master.md describes the design. Every module here imports Numba.
"""

from inspect import getmembers, isfunction

from ginrummy.games.compiler.jit import jitable, jitable_as_signed
from ginrummy.rules import solver

for _, _function in getmembers(solver, isfunction):
    if _function in (solver.points, solver.highest_value):
        jitable_as_signed(_function)
    elif _function.__module__ == solver.__name__:
        jitable(_function)

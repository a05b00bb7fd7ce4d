"""Compiled: the notes that a network makes of its own play, and what it learns from them."""

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.compiler.jit import Floats, jitable
from ginrummy.games.foresight.mind import Outlook

Notes = NDArray[np.float64]

MOST_NOTES = 600  # in one hand
IMAGINED = -1  # in place of a seat, for a draw that was not made
# A note's columns: whose it is; the points on the table, as a lead and a total;
# the lead foretold; the outlook that followed; and how far what came after that is to be trusted.
SEAT, _LEAD, _TOTAL, _FORETOLD, _NEXT, TRUST, COLUMNS = 0, 1, 2, 3, 4, 7, 8


@jitable
def begin_note(note: Notes, seat: int, own: int, theirs: int, foretold: float) -> None:
    note[SEAT], note[_LEAD], note[_TOTAL], note[_FORETOLD] = seat, own - theirs, own + theirs, foretold


@jitable
def follow(note: Notes, outlook: Outlook, trust: float) -> None:
    note[_NEXT], note[_NEXT + 1], note[_NEXT + 2] = outlook
    note[TRUST] = trust


@jitable
def learn(notes: Notes, made: int, scores: tuple[int, int], unit: float, targets: Floats) -> None:
    """Each note's target blends the outlook that followed it with the next note's target."""
    for seat in range(IMAGINED, 2):
        points, their_points = scores[max(seat, 0)], scores[1 - max(seat, 0)]
        lead, total, variance = 1.0 * points - their_points, 1.0 * points + their_points, 0.0
        foretold = lead
        for place in range(made - 1, -1, -1):
            note = notes[place]
            if note[SEAT] == seat:
                trust, own_lead = note[TRUST], note[_FORETOLD]
                near, far = note[_NEXT] - own_lead, foretold - own_lead
                lead = trust * lead + (1 - trust) * note[_NEXT]
                total = trust * total + (1 - trust) * note[_NEXT + 1]
                variance = trust * (variance + far * far) + (1 - trust) * (note[_NEXT + 2] + near * near)
                foretold = own_lead
                targets[place, 0], targets[place, 1] = (lead - note[_LEAD]) / unit, (total - note[_TOTAL]) / unit
                targets[place, 2] = min(variance / (unit * unit), 5.0)

"""What each figure is worth, so that a reason can lead with the one that matters most.

In percentage points of winning chance at a level score, from a linear fit to the value net's gaps between throws.
They only choose the words: no grade rests on them.
"""

from ginrummy.games.gin.coach.facts import Ending, Goal

AN_OUT: dict[Goal, float] = {"gin": 1.7, "knock": 0.17, "meld": 0.48}
A_POINT_OF_DEADWOOD = 0.06
A_SURE_MELD_FOR_THEM = 3.3
WORTH_SAYING = 0.15

# Roughly, for each hand that ends so. A plain win is the least telling, and is named only where nothing else is.
AN_ENDING: dict[Ending, float] = {
    "win": 0.1,
    "gin": 2,
    "knock": 1,
    "undercut": 2,
    "their_gin": -2,
    "their_knock": -1,
    "their_undercut": -2,
}

"""Cribbage as a `Game`. Importing it loads no compiled code."""

from ginrummy.games.cribbage import tallies
from ginrummy.games.cribbage.bots import LEVELS, YARDSTICKS
from ginrummy.games.cribbage.coach import COACH
from ginrummy.games.cribbage.hand import CARDS
from ginrummy.games.cribbage.house import PRESETS, Rules
from ginrummy.games.cribbage.moves import read_move
from ginrummy.games.cribbage.reading import read_view
from ginrummy.games.cribbage.view import FORM, replayed, shown
from ginrummy.games.game import Game, Lesson
from ginrummy.games.match import turned

CRIBBAGE = Game(
    id="cribbage",
    name="Cribbage",
    path="/cribbage",
    pack=lambda _rules: CARDS,
    rules=Rules,
    presets=PRESETS,
    levels=LEVELS,
    yardsticks=YARDSTICKS,
    lesson=Lesson("c1b70f870c8605729537171808f86f7c460f2a9bac69a0ba50f0373a7fadf38d", Rules(target=61), "medium"),
    coach=COACH,
    begin=FORM.begin,
    example_moves=("crib 5H 6D", "play 7S", "claim 8"),
    read_move=read_move,
    read_view=read_view,
    shown=shown,
    hand_result=turned,
    replayed=replayed,
    mark=tallies.mark,
    measures=tallies.MEASURES,
    tallied=tallies.TALLIED,
    firsts=tallies.FIRSTS,
    star="twenty",
    margin_band=10,
    averages=tallies.averages,
    scores_in_hand=True,
)

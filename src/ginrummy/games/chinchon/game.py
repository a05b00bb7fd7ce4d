"""Chinchón as a `Game`. Importing it loads no compiled code."""

from functools import partial

from ginrummy.games.chinchon import tallies
from ginrummy.games.chinchon.bots import LEVELS, YARDSTICKS
from ginrummy.games.chinchon.coach import COACH
from ginrummy.games.chinchon.house import PRESETS, Rules
from ginrummy.games.chinchon.moves import read_move
from ginrummy.games.chinchon.reading import read_view
from ginrummy.games.chinchon.view import FORM, replayed, shown
from ginrummy.games.game import Game, Lesson
from ginrummy.games.match import turned
from ginrummy.games.tallying import mark

CHINCHON = Game(
    id="chinchon",
    name="Chinchón",
    path="/chinchon",
    pack=lambda rules: rules.pack.cards,
    rules=Rules,
    presets=PRESETS,
    levels=LEVELS,
    yardsticks=YARDSTICKS,
    lesson=Lesson("30aa", Rules(limit=20), "medium"),
    coach=COACH,
    begin=FORM.begin,
    example_moves=("draw", "take", "discard 10E", "close 3O"),
    read_move=read_move,
    read_view=read_view,
    shown=shown,
    hand_result=turned,
    replayed=replayed,
    mark=partial(mark, tallies.FIRSTS["all-melded"]),
    measures=tallies.MEASURES,
    tallied=tallies.TALLIED,
    firsts=tallies.FIRSTS,
    ways_to_win={"close": "", "all-melded": "", "chinchon": ""},
    star="all-melded",
    margin_band=20,
    averages=tallies.averages,
)

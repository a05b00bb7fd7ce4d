"""Romanian rummy as a `Game`. Importing it loads no compiled code."""

from functools import partial

from ginrummy.games.game import Game, Lesson
from ginrummy.games.match import turned
from ginrummy.games.remi import tallies
from ginrummy.games.remi.bots import LEVELS, YARDSTICKS
from ginrummy.games.remi.coach import COACH
from ginrummy.games.remi.house import PRESETS, Rules
from ginrummy.games.remi.moves import read_move
from ginrummy.games.remi.reading import read_view
from ginrummy.games.remi.tiles import PACK
from ginrummy.games.remi.view import FORM, refusal, replayed, shown
from ginrummy.games.tallying import mark

REMI = Game(
    id="remi",
    name="Remi",
    path="/remi",
    pack=lambda _rules: PACK,
    rules=Rules,
    presets=PRESETS,
    levels=LEVELS,
    yardsticks=YARDSTICKS,
    lesson=Lesson("1c0c", Rules(target=1), "medium"),
    coach=COACH,
    begin=FORM.begin,
    example_moves=(
        "draw",
        "take 5 4R 5R 6R",
        "lay 4R JK 6R / 9R 9Y 9B",
        "add 2 low 3R",
        "add 3 9K",
        "swap 2 5R / 11Y 12Y JK",
        "discard 7R",
    ),
    read_move=read_move,
    read_view=read_view,
    refusal=refusal,
    shown=shown,
    hand_result=turned,
    replayed=replayed,
    mark=partial(mark, tallies.FIRSTS["joker"]),
    measures=tallies.MEASURES,
    tallied=tallies.TALLIED,
    firsts=tallies.FIRSTS,
    ways_to_win={"out": "", "joker": "", "points": ""},
    star="joker",
    margin_band=100,
    averages=tallies.averages,
)

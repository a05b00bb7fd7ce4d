"""Canasta as a `Game`. Importing it loads no compiled code."""

from functools import partial

from ginrummy.games.canasta import tallies
from ginrummy.games.canasta.bots import LEVELS, YARDSTICKS
from ginrummy.games.canasta.coach import COACH
from ginrummy.games.canasta.house import PRESETS, Rules
from ginrummy.games.canasta.moves import read_move
from ginrummy.games.canasta.pack import PACK
from ginrummy.games.canasta.reading import read_view
from ginrummy.games.canasta.view import FORM, refusal, replayed, shown
from ginrummy.games.game import Game, Lesson
from ginrummy.games.match import turned
from ginrummy.games.tallying import mark

CANASTA = Game(
    id="canasta",
    name="Canasta",
    path="/canasta",
    pack=lambda _rules: PACK,
    rules=Rules,
    presets=PRESETS,
    levels=LEVELS,
    yardsticks=YARDSTICKS,
    lesson=Lesson("0018", Rules(target=1), "medium"),
    coach=COACH,
    begin=FORM.begin,
    example_moves=("draw", "pass", "take 9: 9H 9S", "meld K: KH KS 2C / 7: 7H", "discard 7H"),
    read_move=read_move,
    read_view=read_view,
    refusal=refusal,
    shown=shown,
    hand_result=turned,
    replayed=replayed,
    mark=partial(mark, tallies.FIRSTS["concealed"]),
    measures=tallies.MEASURES,
    tallied=tallies.TALLIED,
    firsts=tallies.FIRSTS,
    ways_to_win={"out": "", "concealed": "", "points": ""},
    star="concealed",
    margin_band=500,
    averages=tallies.averages,
)

"""Romanian rummy's guided hand, and the pictures on its rules page."""

import re

from ginrummy.games.remi.melds import meld_of
from ginrummy.games.remi.moves import meaning
from tests.games.remi.tables import FIRST, table


def test_the_guided_hand_is_short_and_shows_each_kind_of_move(site):
    player = site.player()
    match, moves = player.post("/api/lesson?game=remi"), []
    while not match["hands"]:
        moves.append(match["advice"].split()[0])
        match = player.move(match, match["advice"])
    assert (moves[:2], set(moves[2:])) == (["deal", "discard"], {"draw", "discard", "lay", "take", "add", "swap"})
    assert len(moves) < 25
    assert (match["hands"][0]["out"], match["result"]["winner"]) == ("you", "you")


def test_the_pictured_melds_are_worth_what_they_say_or_break_the_rule_that_they_say(site):
    examples = re.findall(r'data-laid="(.*?)" data-verdict="(.*?)"', site.player().page("/remi/how-to-play"))
    assert len(examples) > 5
    for tiles, verdict in examples:
        move = meaning(f"lay {tiles}")
        cause = table(tiles.replace("/", "") + " 7K").view(FIRST).position.refusal(move)
        if verdict.isdigit():
            assert sum(meld_of(meld).worth for meld in move.melds) == int(verdict)
        assert (cause and cause.code) == (
            verdict if not verdict.isdigit() else "below-opening" if int(verdict) < 45 else None
        )

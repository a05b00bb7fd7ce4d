"""What Canasta asks of the site that no earlier game did: moves that `legal` does not list."""

import re

import pytest

from ginrummy.games.canasta import scoring
from ginrummy.games.canasta.game import CANASTA
from ginrummy.games.canasta.moves import meaning, read_move
from ginrummy.games.canasta.position import meld_refusal
from ginrummy.lab.errors import PlayerError
from ginrummy.lab.outside import SECONDS_A_MOVE, OutsideProgram
from tests.games.canasta.tables import FIRST, dealt


def test_the_guided_hand_is_short_and_shows_an_opening_a_take_a_canasta_and_going_out(site):
    player = site.player()
    match, moves = player.post("/api/lesson?game=canasta"), []
    while not match["hands"]:
        moves.append(match["advice"].split()[0])
        match = player.move(match, match["advice"])
    [hand] = match["hands"]
    assert (moves[:3], "take" in moves, len(moves) < 25) == (["deal", "draw", "meld"], True, True)
    assert "mixed" in hand["kinds"]["you"].values()
    assert (hand["out"], match["result"]["winner"]) == ("you", "you")


def test_a_refusal_gives_its_code_and_changes_nothing(site):
    player = site.player()
    match = player.move(player.move(player.post("/api/lesson?game=canasta"), "deal"), "draw")
    problem = player.send(match, f"meld 9: {match['view']['cards'][0]} JK JK JK JK JK").json()
    assert (problem["code"], player.get(f"/api/matches/{match['id']}")["seq"]) == ("not-in-hand", match["seq"])


def test_an_outside_program_may_make_any_legal_move_and_is_told_why_another_is_not():
    view = dealt("AS AS AH KH KS KD 9H 9S 7H 7S 6H 3S JK 2C 2D", then="9D").view(FIRST)

    def answer(move):
        with OutsideProgram(f"echo {move}", SECONDS_A_MOVE, CANASTA) as program:
            return program(view)

    assert answer(unlisted := "take 9: 9H 9S / 7: 7H 7S 2C") == unlisted not in view.legal
    with pytest.raises(PlayerError, match="worth 30, and you need 50 to open"):
        answer("take 9: 9H 9S")


def test_the_pictured_melds_are_legal_and_score_what_they_say(site):
    examples = re.findall(r'data-melded="(.*?)" data-points="(\d+)"', site.player().page("/canasta/how-to-play"))
    assert len(examples) > 3
    for cards, points in examples:
        melds = meaning(read_move(f"meld {cards}")).groups
        assert [meld_refusal(*meld) for meld in melds.items()] == [None] * len(melds)
        assert scoring.total(scoring.itemised(melds, 0)) == int(points), cards

import copy
import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ginrummy.records.record import MOST_BYTES, RecordError, read_record
from ginrummy.records.verify import bot_of, replay
from ginrummy.rules import Rules, Seat, parse_card
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import parse_move
from tests.cli.running import ginrummy, refusal
from tests.clients import SiteUnderTest
from tests.fuzzing import damaged
from tests.play.test_daily import VOID_FIRST_HAND, fix_the_day


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    with SiteUnderTest(f"sqlite:///{tmp_path_factory.mktemp('records')}/site.db") as site:
        fix_the_day(site, VOID_FIRST_HAND)
        player = site.player()

        def record(match):
            return player.get(f"/api/matches/{match['id']}/record")

        made = {
            "sealed": record(player.finish(player.daily())),
            "house": record(player.finish(player.start("hard", opening_offer=True, oklahoma=True, target=30))),
            "master": record(player.finish(player.start("master", target=1))),
            "resigned": record(player.resign(player.move(player.finish_hand(player.start(target=500)), "deal"))),
            "unfinished": record(player.start()),
        }
        match = player.daily()
        site.now += 2 * 86400
        return made | {"plain": record(match)}


def verify(record):
    return ginrummy("verify", "-", given=json.dumps(record) if isinstance(record, dict) else record)


@pytest.mark.parametrize("kind", ["plain", "house", "master", "resigned", "unfinished"])
def test_a_true_record_holds(records, kind):
    ran = verify(records[kind])
    assert (ran.status, "The record holds" in ran.out, "not check" in ran.out.lower()) == (0, True, False)


def test_an_open_days_record_says_until_when_it_is_sealed(records):
    ran = verify(records["sealed"])
    assert (ran.status, "sealed until" in ran.out, "2027-02-01T02:00" in ran.out) == (0, True, True)


def test_whole_numbers_may_be_written_with_a_point(records):
    assert verify(json.loads(json.dumps(records["plain"]), parse_int=float)).status == 0


def test_another_version_of_a_bot_is_said_to_be_unchecked(records):
    ran = verify({**records["plain"], "bot_version": 99})
    assert (ran.status, "Could not check the computer's moves" in ran.out) == (0, True)


def swap_two_cards(hand):
    hand["deck"][0], hand["deck"][51] = hand["deck"][51], hand["deck"][0]


def another_legal_move_for_the_computer(hand):
    match = MatchState(Rules()).deal([parse_card(name) for name in hand["deck"]])
    for move in hand["moves"][:3]:
        match = match.play(match.turn, parse_move(move))
    hand["moves"][3] = next(str(move) for move in match.view(Seat.OPPONENT).legal if str(move) != hand["moves"][3])


@pytest.mark.parametrize(
    ("alter", "fault"),
    [
        (swap_two_cards, "card 1 of the deck"),
        (lambda hand: hand["deck"].__setitem__(0, hand["deck"][1]), "is there twice"),
        (lambda hand: hand["result"]["cards"]["opponent"].__setitem__(0, hand["deck"][51]), "the result has cards"),
        (lambda hand: hand.update(secret="0" * 64), "the secret does not match the seal"),
        (lambda hand: hand.update(seal="0" * 64), "the secret does not match the seal"),
        (lambda hand: hand.update(secret=None), "its secret is missing"),
        (lambda hand: hand.update(cut="other"), "the secret and the cut give"),
        (lambda hand: hand["result"].update(points=999), "the result has points 999"),
        (lambda hand: hand["moves"].__setitem__(1, f"discard {hand['deck'][51]}"), "move 2, your 'discard"),
        (lambda hand: hand["moves"].pop(), "stop before the end"),
        (another_legal_move_for_the_computer, "move 4 is the computer's"),
    ],
)
def test_one_altered_thing_is_named(records, alter, fault):
    record = copy.deepcopy(records["plain"])
    alter(record["hands"][0])
    line = refusal(verify(record))
    assert ("Hand 1: " in line, fault in line) == (True, True), line


def test_an_altered_total_or_a_missing_hand_is_named(records):
    record = copy.deepcopy(records["plain"])
    record["result"]["totals"]["you"] += 1
    assert "result has totals" in refusal(verify(record))
    assert "whether the match is over" in refusal(verify({**record, "hands": record["hands"][:-1]}))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_is_read_however_an_editor_saved_it(records, tmp_path, encoding):
    text = "\n" + json.dumps(records["plain"], indent="\t", sort_keys=True) + "\n\n"
    (tmp_path / "record.json").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert ginrummy("verify", str(tmp_path / "record.json")).status == 0


def test_a_file_that_is_no_whole_record_is_refused_clearly(records, tmp_path):
    whole = json.dumps(records["plain"])
    for given_text, cause in [
        (whole[: len(whole) // 2], "cut short"),
        (whole + " " * MOST_BYTES, "over 8 MB"),
        ({**records["plain"], "version": 4}, "newer format"),
        ({**records["plain"], "version": 3, "game": "bridge"}, "'bridge', which is no game of this release"),
        ({**records["plain"], "version": "1"}, "version is '1', and must be a whole number"),
        ({**records["plain"], "hands": [{}]}, "damaged at hands.0"),
        ("[" * 100_000, "nests"),
        ('{"version": ' + "9" * 5000 + "}", "number too long"),
        (b"\x89PNG\r\n", "not text"),
        ("[]", "not a match record"),
        ("", "empty"),
    ]:
        assert cause in refusal(verify(given_text))
    assert "No such file" in refusal(ginrummy("verify", str(tmp_path / "missing.json")))


@given(data=st.data())
def test_a_damaged_record_is_refused_or_tells_of_the_same_play(records, data):
    original = records["resigned"]
    with suppress(RecordError):
        record = read_record(json.dumps(data.draw(damaged(original))).encode())
        hands = replay(record, bot_of(record)).hands
        true_hands = replay(read_record(json.dumps(original).encode())).hands
        assert [each[-1].hand.events for each in hands] == [each[-1].hand.events for each in true_hands][: len(hands)]


def test_the_review_command_prints_the_review(records):
    text = json.dumps(records["plain"])
    review = json.loads(ginrummy("review", "-", "--json", given=text).out)
    worst = max(review["decisions"], key=lambda decision: decision["cost"])
    printed = ginrummy("review", "-", given=text).out
    assert printed.startswith(review["summary"])
    assert f"Better: {worst['best']}" in printed.split("biggest mistakes:")[1].splitlines()[2]

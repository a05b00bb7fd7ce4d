from hashlib import sha256

from ginrummy.games.gin.bots import LEVELS, bot_for, medium
from ginrummy.games.seats import Seat
from ginrummy.rules.deal import shuffled_deck
from ginrummy.rules.house import Rules
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import Action
from tests.games.gin.bots.tables import ordinary_views, view_of

TWO_PICTURES = "AS 2S 3S 4D 5D 6D 2C 3H 8C KH QC"
EIGHT_TO_KNOCK = "AS 2S 3S 4D 5D 6D 9H 9D 9C 8S KH"
PINNED_MATCHES = 60
PINNED_PLAY = {1: "7ebba3a1627b5f46b4a036c0b9a61c3f4cd141cb7906e7b64806b3f293400053"}


def move(*args, **kwargs):
    return str(medium.choose(view_of(*args, **kwargs)))


def test_its_throw_changes_with_what_you_picked_up():
    assert move(TWO_PICTURES, "they take KS, they discard 7H", upcard="KS") == "discard QC"
    assert move(TWO_PICTURES, "they take QS, they discard 7H", upcard="QS") == "discard KH"


def test_it_keeps_clear_of_a_run_that_you_are_building():
    history = "they take JH, they discard 7H, I discard QH, they take QH, they discard 7S"
    assert move("AS 2S 3S 4D 5D 6D 2C 3H 4S KH 7C", history, upcard="JH") == "discard 7C"


def test_it_forgets_a_card_that_you_took_and_threw_again():
    history = "they take KS, they discard 7H, I discard 9S, they draw, they discard KS"
    assert move(TWO_PICTURES, history, upcard="KS") == move(TWO_PICTURES) == "discard KH"


def test_it_pays_no_heed_to_what_you_passed_over_or_threw():
    for view in ordinary_views():
        takes = {card for by, action, card in view.events if by is Seat.OPPONENT and action is Action.TAKE}
        if view.cards.bit_count() == 11:
            about_takes = tuple(event for event in view.events if event.card in takes)
            assert medium.choose(view._replace(events=about_takes)) == medium.choose(view)


def test_it_keeps_a_high_pair_early_and_lets_it_go_late():
    hand = "AS 2S 3S 4D 5D 6D KH KD 8C 2C 4H"
    assert move(hand, stock=29) == "discard 8C"
    assert move(hand, stock=12) == "discard KD"


def test_it_knocks_high_when_the_hand_is_young_or_nearly_over():
    assert move(EIGHT_TO_KNOCK, stock=26) == move(EIGHT_TO_KNOCK, stock=4) == "knock KH"


def test_in_the_middle_of_a_hand_it_holds_out_for_half_the_limit():
    assert move(EIGHT_TO_KNOCK, stock=14) == "discard KH"
    four_to_knock = EIGHT_TO_KNOCK.replace("8S", "4C")
    assert move(four_to_knock, stock=14) == "knock KH"
    assert move(four_to_knock, stock=14, rules=Rules(oklahoma=True), upcard="6C") == "discard KH"


def test_it_knocks_a_point_higher_where_a_tie_is_no_undercut():
    six, seven = (EIGHT_TO_KNOCK.replace("8S", card) for card in ("6C", "7C"))
    assert move(six, stock=14) == move(seven, stock=14, rules=Rules(tie_is_undercut=False)) == "discard KH"
    assert move(six, stock=14, rules=Rules(tie_is_undercut=False)) == "knock KH"


def test_it_does_not_hold_out_near_the_target_or_for_no_bonus():
    assert move(EIGHT_TO_KNOCK, stock=14, scores=(92, 0)) == "knock KH"
    assert move(EIGHT_TO_KNOCK, stock=14, rules=Rules(gin_bonus=0, undercut_bonus=0)) == "knock KH"


def test_a_doubled_hand_brings_the_target_nearer():
    doubling = {"stock": 14, "scores": (82, 0), "rules": Rules(spades_double=True)}
    assert move(EIGHT_TO_KNOCK, upcard="QS", **doubling) == "knock KH"
    assert move(EIGHT_TO_KNOCK, upcard="QC", **doubling) == "discard KH"


def test_it_takes_a_low_card_that_lets_it_knock():
    assert move("AS 2S 3S 4D 5D 6D 9H 9D KH 2C", upcard="AH") == "draw"
    assert move("AS 2S 3S 4D 5D 6D 3H 4C KH 2C", upcard="AH") == "take"


def digest_of_play(bot):
    """Its moves against itself, and against a player who picks up and throws at whim, on sealed deals."""
    digest = sha256()
    for number in range(PINNED_MATCHES):
        match = MatchState()
        while not match.is_over:
            if (seat := match.turn) is None:
                match = match.deal(shuffled_deck(f"pin {number} {match.hand_number}"))
                continue
            view = match.view(seat)
            chosen = bot(view)
            digest.update(f"{chosen}\n".encode())
            if number % 2 and seat is Seat.YOU and (whim := digest.digest())[0] % 3 == 0:
                chosen = sorted(view.legal, key=str)[whim[1] % len(view.legal)]
            match = match.play(seat, chosen)
    return digest.hexdigest()


def test_every_version_of_its_play_under_the_classic_rules_is_pinned():
    played = {version: digest_of_play(bot_for("medium", version)) for version in LEVELS["medium"].versions}
    assert played == PINNED_PLAY, (
        "Medium's play has changed, and a day's opponent never may. Leave this version as it was, and add the change "
        "as a new module and version in LEVELS, with a digest of its own."
    )

"""What holds of every registered game, under each of its presets, in random play."""

import json
import random
import re
from collections import defaultdict
from functools import partial
from itertools import islice

import orjson
import pytest

from ginrummy.games.endings import MOST_HANDS, Ending, Forfeit
from ginrummy.games.errors import RulesError
from ginrummy.games.game import DEAL, Asked, Replayed
from ginrummy.games.registry import GAMES
from ginrummy.games.seats import Seat
from ginrummy.play.match import history, replies, stored
from ginrummy.play.match.pov import Pov
from ginrummy.records.record import read_record
from ginrummy.records.verify import replay
from ginrummy.store.matches import MatchRow, SeatRow
from ginrummy.store.modes import Kind
from tests.cli.running import ginrummy
from tests.games.knowledge import ACCOUNTS, ranks_may_differ
from tests.web.twins import renamed

TABLES = [(game, preset) for game in GAMES.values() for preset in game.presets]
EVERY_TABLE = pytest.mark.parametrize(("game", "preset"), TABLES, ids=lambda each: getattr(each, "id", each))


def random_play(game, preset, seed):
    """Each step's row and state, and the hand that it ended. One move in two is Easy's, or few hands would be won."""
    chance, rules = random.Random(seed), stored.rules_text(game.presets[preset].rules)
    row = MatchRow("id", game.id, Kind.CASUAL, rules, chance.randbytes(8).hex(), seed % 2, 0)
    state, easy = stored.restore(row), game.levels["easy"].bot()
    while not state.result:
        if state.to_move:
            view = state.view(seat := chance.choice(state.to_move))
            move = str(chance.choice(view.legal) if chance.random() < 0.5 / len(view.legal) ** 0.5 else easy(view))
            state = state.play(seat, game.read_move(f" {move.upper()} "))
        else:
            state = state.deal(stored.shuffle_for(row, row.hands_played + 1, "Cut"))
        row, ended = stored.next_row(row, state, "Cut", 0)
        yield row, state, ended and stored.hand_row(row, ended)


def reply(row, state, seat):
    """All that a seat is sent about the hand in play, as a person or as a bot."""
    pov = Pov(row, SeatRow(seat), SeatRow(1 - seat), 0)
    return orjson.dumps([replies.whole(pov, state, []), state.view(seat).to_json()])


@EVERY_TABLE
def test_a_match_ends_survives_storing_at_every_step_and_leaves_a_record_that_verifies(game, preset, monkeypatch):
    hands = []
    for row, state, ended in random_play(game, preset, seed=len(preset)):
        restored = stored.restore(row)
        assert [reply(row, restored, seat) for seat in Seat] == [reply(row, state, seat) for seat in Seat]
        assert stored.scored(row).scores == state.scores
        for seat in Seat:
            legal = list(map(str, state.view(seat).legal))
            if not state.to_move:
                assert legal == [DEAL] * (not state.result)
            elif seat not in state.to_move:
                assert legal == []
                with pytest.raises(RulesError):
                    state.play(seat, str(state.view(seat.other).legal[0]))
            else:
                assert list(map(str, game.read_view(state.view(seat).to_json()).legal)) == legal != []
        hands += [ended] if ended else []
    assert 0 < len(hands) <= MOST_HANDS
    assert state.result.margin_for(Seat(0)) == -state.result.margin_for(Seat(1))
    monkeypatch.setattr(history, "finished_hands", lambda _database, _pov: hands)
    for seat in Seat:
        record = history.record_of(None, Pov(row, SeatRow(seat), SeatRow(1 - seat), 0))
        assert replay(read_record(record.model_dump_json().encode())).state.result.to_json(
            Seat.YOU
        ) == state.result.to_json(seat)


def other_deck(deck, unseen, *, same_ranks, chance):
    groups, other = defaultdict(list), list(deck)
    for place in unseen:
        groups[deck[place][0] if same_ranks else ""].append(place)
    for places in groups.values():
        chance.shuffle(places)
        for place, source in zip(places, places[1:] + places[:1], strict=True):
            other[place] = deck[source]
    return other


def but_for_the_deck(shuffle, deck, cards, again=0):
    return shuffle(cards, again) if again else deck


def leaks(game, preset):
    """The steps at which a reply changes with the cards that its seat may not know."""
    chance, found = random.Random(1), []
    for row, state, _ in random_play(game, preset, seed=len(preset) + 1):
        number = row.hands_played + row.in_hand
        if number > 3:
            break
        deck = (shuffle := stored.shuffle_for(row, number, "Cut"))(game.pack(state.rules))
        for seat in Seat:
            is_dealer = state.view(seat).to_json()["dealer"] == "you"
            rules = {key: value for key, value in state.rules.to_json().items() if key in ("draw", "atu")}
            seen = ACCOUNTS[game.id](deck, state.log, is_dealer=is_dealer, is_over=not row.in_hand, **rules)
            unseen = [place for place in range(len(deck)) if place not in seen]
            other = other_deck(deck, unseen, same_ranks=not ranks_may_differ(game.id, state.log), chance=chance)
            twin = stored.after_hands(row, number - 1).deal(partial(but_for_the_deck, shuffle, other))
            twin = twin.replay([renamed(entry, deck, other) for entry in state.log])
            found += [(row.seq, seat)] * (reply(row, twin, seat) != reply(row, state, seat))
    return found


@EVERY_TABLE
def test_no_card_that_a_seat_may_not_know_changes_any_reply_to_it(game, preset):
    assert leaks(game, preset) == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_reply_with_the_other_seats_cards_is_found(game, monkeypatch):
    def leaky(pov, state, hands, whole=replies.whole):
        return {**whole(pov, state, hands), "theirs": state.view(pov.seat.other).to_json()["cards"]}

    monkeypatch.setattr(replies, "whole", leaky)
    assert {seat for _, seat in leaks(game, "classic")} == set(Seat)


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.id != "gin"], ids=lambda game: game.id)
def test_behind_the_protocol_each_level_and_yardstick_makes_the_same_moves(game):
    steps = islice(random_play(game, list(game.presets)[-1], seed=1), 40)
    asked = [state.view(seat) for _, state, _ in steps for seat in state.to_move]
    given = "".join(json.dumps(view.to_json()) + "\n" for view in asked)
    for name, level in {**game.levels, **game.yardsticks}.items():
        moves = ginrummy("bot", name, "--game", game.name, given=given).out.splitlines()
        assert moves == list(map(level.bot(), asked))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_whatever_state_a_process_has_kept_a_match_is_restored_as_its_row_says(game):
    steps, chance = list(islice(random_play(game, "classic", seed=2), 60)), random.Random(1)
    other_deals = list(islice(random_play(game, "classic", seed=4), 60))
    for place, (row, state, _) in enumerate(steps):
        near = [*steps[max(place - 3, 0) : place + 3], other_deals[place % len(other_deals)], chance.choice(steps)]
        for kept_row, kept_state, _ in near:
            stored.keep(kept_row._replace(id=game.id), kept_state)
            assert reply(row, stored.restore(row._replace(id=game.id)), Seat.YOU) == reply(row, state, Seat.YOU)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_win_on_time_is_put_down_neither_to_the_cards_nor_to_the_play(game):
    hands, said = [], set()
    for _, state, ended in random_play(game, "classic", seed=2):
        hands += [] if state.log else [[]]
        hands[-1].append(state)
        if ended:
            break
    on_time = hands[-1][-1].forfeited(Forfeit(Seat.OPPONENT, Ending.TIME))
    review = game.coach.review(Replayed(on_time, hands), Asked(against_friend=True))
    for luck in (-0.3, 0, 0.3):
        lucky = {**review, "luck": luck, "cost": 0, "computer_cost": 1}
        lucky |= {"totals": {**review["totals"], "luck": luck, "play": 1}} if "totals" in review else {}
        said.add(game.coach.worded(lucky)["overview"]["luck"])
    assert len(said) == 3
    assert not [words for words in said if re.search(r"(favoured|luck was with) you\b|playing better", words, re.I)]


@EVERY_TABLE
def test_the_example_moves_are_well_spelt_and_show_each_kind(game, preset):
    assert tuple(map(game.read_move, game.example_moves)) == game.example_moves
    steps = islice(random_play(game, preset, seed=1), 80)
    kinds = {move.split()[0] for _, state, _ in steps for seat in state.to_move for move in state.legal(seat)}
    assert set() < kinds <= {move.split()[0] for move in game.example_moves}

"""A view's moves, each with the viewer's chance of winning the game after it, out of `SURE`."""

import numpy as np

from ginrummy.games.card import LANE_WIDTH, RANK_OF_CARD, Card, Cards, card_value, each, mask
from ginrummy.games.cribbage.analyser import ranks_left
from ginrummy.games.cribbage.engine import pegging, tables
from ginrummy.games.cribbage.engine.board import JACK, PEGGED_OUT, PER_POINT, RANKS, SPAN, SURE, Ints, weigh_throws
from ginrummy.games.cribbage.engine.tables import PLACES, SHOWS, crib_spreads, shipped, ways_to_throw
from ginrummy.games.cribbage.events import played_by
from ginrummy.games.cribbage.moves import CLAIMS, PLAYS, THROWS, throws_from
from ginrummy.games.cribbage.scoring import KEPT, MOST_COUNT, count_of, playable, points_of, suit_of, suit_points
from ginrummy.games.cribbage.view import View
from ginrummy.games.seats import Seat

_ALL_RANKS = np.arange(RANKS)
_SUITED = 48  # a crib's flush is as good as one more point so many times in 1,200


def _place(some: Cards) -> int:
    return PLACES[tuple(sorted(card & RANK_OF_CARD for card in each(some)))]


def _nibbles(cards: list[Card] | tuple[Card, ...]) -> int:
    packed = 0
    for card in cards:
        packed = packed << 4 | (card & RANK_OF_CARD) + 1
    return packed


def _by_starter_suit(two: Cards) -> list[int]:
    """A throw's `extra`, for `crib_spreads`."""
    lanes = range(0, 4 * LANE_WIDTH, LANE_WIDTH)
    return [1200 * (two >> lane + JACK & 1) + 4 * _SUITED * (not two & ~suit_of(lane)) for lane in lanes]


def _of_throws(view: View) -> dict[str, int]:
    known, twos, role = shipped(), throws_from(view.cards), int(view.deals)
    fours = [view.cards ^ two for two in twos]
    places = np.array([_place(four) for four in fours])
    is_unseen = np.array(
        [[not view.cards >> suit * LANE_WIDTH + rank & 1 for suit in range(4)] for rank in range(RANKS)], np.int64
    )
    left = is_unseen.sum(axis=1)
    by_suit = np.array([[suit_points(four, suit * LANE_WIDTH) for suit in range(4)] for four in fours])
    hands = np.empty((len(twos), RANKS, 2, SHOWS), np.int64)
    hands[:, :, role] = tables.spreads(tables.points()[places][:, :, None] + by_suit[:, None, :], is_unseen << 10)
    hands[:, :, 1 - role] = known.hands[1 - role]
    theirs = known.throw_likings[1 - role] * ways_to_throw((left - np.eye(RANKS, dtype=np.int64)).clip(0))
    extra = np.array([_by_starter_suit(two) for two in twos]) @ is_unseen.T // left.clip(1)
    cribs = crib_spreads(np.array([_place(two) for two in twos]), _ALL_RANKS, theirs, extra)
    needs = np.array([*(view.needs[::-1] if role else view.needs), PER_POINT], np.int64)
    chances = np.empty(len(twos), np.int64)
    weigh_throws(
        known.dealer_wins, needs, left, known.pegs[role, places], hands, cribs, chances, np.empty((4, SPAN), np.int64)
    )
    return {THROWS[two]: SURE - chance if role else chance for two, chance in zip(twos, chances.tolist(), strict=True)}


def _crib(view: View, starter: Card, left: Ints) -> Ints:
    """Its spread. A view from another program may not say what was thrown."""
    two = view.thrown or mask(each(view.unseen)[:2])
    theirs = shipped().throw_likings[int(not view.deals)] * ways_to_throw(left)
    extra = np.array([[_by_starter_suit(two)[starter // LANE_WIDTH]]])
    spread: Ints = crib_spreads(np.array([_place(two)]), np.array([starter & RANK_OF_CARD]), theirs[None], extra)[0, 0]
    return spread * (1 << 16) // int(spread.sum())


def _their_turns(view: View) -> list[tuple[int, int, int]]:
    """Each as the run, the count and the face played. A go shows in the cards alone: they did not follow ours."""
    turns: list[tuple[int, int, int]] = []
    run: list[Card] = []
    count, was_ours = 0, False
    for event in view.events:
        if event.move == "play":
            card, is_ours = event.cards[0], event.by is Seat.YOU
            is_new = count + card_value(card) > MOST_COUNT
            if is_new or (is_ours and was_ours):
                turns.append((_nibbles(run), count, pegging.GO))
            if is_new:
                run, count = [], 0
            if not is_ours:
                turns.append((_nibbles(run), count, _nibbles([card])))
            run, count, was_ours = [*run, card], count + card_value(card), is_ours
    if run and (was_ours or not view.run):
        turns.append((_nibbles(run), count, pegging.GO))
    return turns


def _of_plays(view: View, starter: Card) -> dict[str, int]:
    known, left = shipped(), np.array(ranks_left(view.unseen), np.int64)
    own, theirs = (played_by(seat, view.events) for seat in Seat)
    played = np.array(ranks_left(mask(theirs)), np.int64)
    weights = known.keep_likings[int(not view.deals)] * tables.ways_to_keep(left, played) << 6
    shows = np.ascontiguousarray(tables.points()[:, starter & RANK_OF_CARD])
    pool, turns = np.empty(pegging.MOST_HOLDINGS * pegging.MOST_DEPTH, np.int64), _their_turns(view)
    size = 0
    for history in (turns, [turn for turn in turns if turn[2] != pegging.GO]):  # the second, for a made-up view
        likings = np.zeros((len(history) + 1, 2 * pegging.FACES), np.int64)
        size = size or pegging.narrow(
            tables.NIBBLES, shows, weights, np.array(history, np.int64).reshape(-1, 3), pool, likings
        )
    nodes = np.zeros(pegging.MOST_DEPTH, pegging.NODE)
    root = nodes[0]
    root["hand"], root["they_hold"], root["ours"] = _nibbles(each(view.cards)), KEPT - len(theirs), 1
    root["run"], root["count"], root["end"], root["free"] = _nibbles(view.run), count_of(view.run), size, size
    root["passed"] = bool(view.run) and view.run[-1] in own
    board = np.array([(*view.needs, view.deals, points_of(view.cards | mask(own), starter))], pegging.BOARD)
    chances, remembered = np.empty(pegging.FACES, np.int64), np.empty(pegging.MOST_PEGGED**2 * pegging.SHOWS, np.int64)
    pegging.search(nodes, board, pool, known.dealer_wins, _crib(view, starter, left), remembered, likings[0], chances)
    return {PLAYS[card]: int(chances[_nibbles([card])]) for card in playable(view.cards, view.run)}


def _of_claims(view: View, starter: Card) -> dict[str, int]:
    laid, (we_need, they_need) = view.events[-1], view.needs
    true = points_of(mask(laid.cards), starter, is_crib=laid.of == "crib")
    they_show = 0 if view.deals else points_of(mask(played_by(Seat.OPPONENT, view.events)), starter)
    crib = np.ones(1, np.int64) if laid.of == "crib" else _crib(view, starter, np.array(ranks_left(view.unseen)))

    def after(claimed: int) -> int:
        ours, theirs = min(claimed, true), claimed - true if claimed > true else (true - claimed) * view.rules.muggins
        if ours >= we_need or theirs >= they_need:
            chance = SURE + PER_POINT * PEGGED_OUT if ours >= we_need else -PER_POINT * PEGGED_OUT
        else:
            needs = we_need - ours, they_need - theirs - they_show
            chance = int(pegging.after_play(shipped().dealer_wins, view.deals, *needs, crib))
        return chance - abs(claimed - true)  # the true count is first, even where another also wins

    return {move: after(claimed) for claimed, move in enumerate(CLAIMS)}


def chances(view: View) -> dict[str, int]:
    if view.starter is None or view.phase == "crib":
        return _of_throws(view)
    return _of_plays(view, view.starter) if view.phase == "play" else _of_claims(view, view.starter)


def chance_before_deal(needs: tuple[int, int], deals: bool) -> int:
    """Of the player whose need is first."""
    dealer_wins = shipped().dealer_wins
    return int(dealer_wins[needs] if deals else SURE - dealer_wins[needs[::-1]])

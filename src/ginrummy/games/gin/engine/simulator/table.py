"""The referee: deals, moves and scores. The two hands live in the two seats' information states."""

from typing import NamedTuple

import numpy as np

from ginrummy.games.card import NAMES, Card
from ginrummy.games.compiler.jit import Struct, Structs, jitable
from ginrummy.games.endings import MOST_HANDS
from ginrummy.games.gin.engine.bitboards import NO_CARD
from ginrummy.games.gin.engine.candidates import AT_FORCED_DRAW, AT_OFFER, AT_PICKUP, AT_THROW, OVER
from ginrummy.games.gin.engine.chance import GENERATOR, next_uniform, split_mix
from ginrummy.games.gin.engine.info_state import (
    BIG_GIN,
    CARD_SLOTS,
    DISCARD,
    DRAW,
    INFO_STATE,
    KNOCK,
    PASS,
    TAKE,
    observe_deal,
    observe_own_move,
    observe_their_move,
)
from ginrummy.games.gin.engine.match_equity import BY_UNDERCUT, MatchEquities
from ginrummy.games.gin.engine.simulator.showdown import settle_knock
from ginrummy.rules.hand import LAST_STOCK, MOST_THROWS, UPCARD_POSITION
from ginrummy.rules.house import Rules
from ginrummy.rules.showdown import HAND_SIZE

VOID = -1
MOST_MOVES = 2 * MOST_THROWS + 2  # a pickup before each throw, and two passes
_PACK_IN_ORDER = bytes(sorted(NAMES))
_PACK_SIZE = len(NAMES)
_ALTERNATE, _WINNER, _LOSER = range(3)
_DEAL_GOES_TO = {"alternate": _ALTERNATE, "winner": _WINNER, "loser": _LOSER}

_STATE = ("deal_goes_to", "first_dealer", "dealer", "turn", "phase", "throws", "moves")
_RESULT = ("outcome", "margin", "knocker", "points")  # the knocker's points, before doubling
TABLE = np.dtype(
    [
        ("deal_rng", np.uint64),  # apart from the players' generator, so that a mirrored match has the same deals
        ("player_rng", GENERATOR),
        *((name, np.int64) for name in (*_STATE, *_RESULT)),
        ("deck", np.int8, _PACK_SIZE),
        ("knock_limits", np.int8, CARD_SLOTS),  # by upcard
        ("multipliers", np.int8, CARD_SLOTS),
        ("opening_offer", np.bool_),
        ("actions", np.int8, MOST_MOVES),  # the hand so far
        ("cards", np.int8, MOST_MOVES),
        ("movers", np.int8, MOST_MOVES),
    ],
    align=True,
)


class Game(NamedTuple):
    tables: Structs  # just one; a kernel can change only what is in an array
    info_states: Structs
    equities: MatchEquities


def new_game(rules: Rules, equities: MatchEquities) -> Game:
    """A match of one game: Hollywood's other two are not played."""
    tables, info_states = np.zeros(1, TABLE), np.zeros(2, INFO_STATE)
    tables["opening_offer"], tables["deal_goes_to"] = rules.opening_offer, _DEAL_GOES_TO[rules.next_dealer]
    tables["knock_limits"][0, list(NAMES)] = [rules.limit_for(card) for card in NAMES]
    tables["multipliers"][0, list(NAMES)] = [rules.multiplier_for(card) for card in NAMES]
    for term in ("target", "gin_bonus", "undercut_bonus", "big_gin_bonus", "tie_is_undercut"):
        info_states[term] = getattr(rules, term)
    return Game(tables, info_states, equities)


@jitable
def random_uniform(table: Struct) -> float:
    """A random number from 0 up to 1, for a player's use."""
    return next_uniform(table.player_rng)


@jitable
def start_match(table: Struct, info_states: Structs, seed: int, first_dealer: int) -> None:
    table.deal_rng = split_mix(np.uint64(seed))[1]
    table.player_rng.state = split_mix(table.deal_rng + np.uint64(1 + first_dealer))[1]
    table.first_dealer = table.dealer = first_dealer
    for seat in range(2):
        info_states[seat].score = info_states[seat].their_score = info_states[seat].hand_number = 0


@jitable
def match_is_over(info_state: Struct) -> bool:
    is_over: bool = (
        max(info_state.score, info_state.their_score) >= info_state.target or info_state.hand_number >= MOST_HANDS
    )
    return is_over


@jitable
def deal(table: Struct, info_states: Structs) -> None:
    deck = table.deck
    for size in range(_PACK_SIZE):
        table.deal_rng, bits = split_mix(table.deal_rng)
        place = np.int64(bits >> np.uint64(32)) * (size + 1) >> 32
        deck[size] = deck[place]
        deck[place] = _PACK_IN_ORDER[size]
    dealer, upcard = table.dealer, np.int64(deck[UPCARD_POSITION])
    for seat in range(2):
        info_state, hand = info_states[seat], 0
        info_state.is_dealer = seat == dealer
        for position in range(HAND_SIZE):
            hand |= 1 << deck[info_state.is_dealer * HAND_SIZE + position]
        observe_deal(info_state, hand, upcard)  # type: ignore[arg-type]
        info_state.hand_number += 1
        info_state.knock_limit, info_state.multiplier = table.knock_limits[upcard], table.multipliers[upcard]
    table.turn, table.phase = 1 - dealer, AT_OFFER if table.opening_offer else AT_PICKUP
    table.throws = table.moves = table.points = table.margin = table.knocker = 0
    table.outcome = VOID


@jitable
def top_of_stock(table: Struct, info_state: Struct) -> Card:
    card: Card = np.int64(table.deck[_PACK_SIZE - info_state.stock])  # type: ignore[assignment]
    return card


@jitable
def _play(table: Struct, own: Struct, other: Struct, action: int, card: Card) -> None:
    if action == DRAW:
        card = top_of_stock(table, own)
    if card != NO_CARD:
        own.hand ^= 1 << card
    table.actions[table.moves], table.cards[table.moves], table.movers[table.moves] = action, card, table.turn
    table.moves += 1
    observe_own_move(own, action, card)
    observe_their_move(other, action, NO_CARD if action == DRAW else card)
    if action in (DRAW, TAKE):
        table.phase = AT_THROW
        return
    if action == PASS:
        table.phase = AT_FORCED_DRAW if own.is_dealer else AT_OFFER
    elif action in (KNOCK, BIG_GIN):
        table.phase, table.knocker = OVER, table.turn
        table.outcome, table.margin, table.points = settle_knock(own, own.hand, other.hand)
    else:
        table.throws += action == DISCARD
        table.phase = OVER if own.stock == LAST_STOCK or table.throws == MOST_THROWS else AT_PICKUP
    table.turn = 1 - table.turn


@jitable
def make_move(table: Struct, info_states: Structs, takes: bool, action: int, card: Card) -> None:
    """Play a move of the seat whose turn it is, after a take from the pile if `takes`. It is trusted to be legal."""
    own, other = info_states[table.turn], info_states[1 - table.turn]
    if takes:
        _play(table, own, other, TAKE, own.top)
    _play(table, own, other, action, card)


@jitable
def points_won_by(table: Struct, seat: int) -> int:
    """What the hand just ended gave a seat, before doubling. Negative if the other seat won it."""
    points: int = table.points if seat == table.knocker else -table.points
    return points


@jitable
def winner_of(table: Struct) -> int:
    """Of a hand that was not void."""
    winner: int = table.knocker ^ (table.outcome == BY_UNDERCUT)
    return winner


@jitable
def score_hand(table: Struct, info_states: Structs) -> None:
    for seat in range(2):
        info_states[seat].score += max(points_won_by(table, seat), 0) * info_states[seat].multiplier
        info_states[1 - seat].their_score = info_states[seat].score
    if table.deal_goes_to == _ALTERNATE:
        table.dealer = 1 - table.dealer
    elif table.outcome != VOID:
        table.dealer = winner_of(table) ^ (table.deal_goes_to == _LOSER)

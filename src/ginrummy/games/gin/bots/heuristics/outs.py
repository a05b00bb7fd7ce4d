"""How cards fit together. These are facts of the game with nothing to tune, so every level may rely on them."""

from itertools import combinations

from ginrummy.games.card import ACES, LANE, LANE_WIDTH, NAMES, PACK, RANK_OF_CARD, Card, Cards, each

_DIAMONDS, _HEARTS, _SPADES = LANE_WIDTH, 2 * LANE_WIDTH, 3 * LANE_WIDTH


def outs(hand: Cards) -> Cards:
    """The cards outside a hand that would make a meld with two of its cards."""
    diamonds, hearts, spades = hand >> _DIAMONDS, hand >> _HEARTS, hand >> _SPADES
    paired_ranks = (hand & diamonds | hearts & spades | (hand | diamonds) & (hearts | spades)) & LANE
    touching = hand & hand >> 1
    return (paired_ranks * ACES | touching >> 1 | touching << 2 | hand << 1 & hand >> 1) & PACK & ~hand


def of_same_rank(card: Card) -> Cards:
    return ACES << (card & RANK_OF_CARD) ^ 1 << card


def in_suit_at(card: Card, distance: int) -> Cards:
    """The cards of its suit that lie one, or two, ranks above and below a card."""
    return (1 << card << distance | 1 << card >> distance) & PACK


def _partners(card: Card) -> tuple[tuple[Card, ...], ...]:
    in_runs = [(card + low, card + high) for low, high in ((-2, -1), (-1, 1), (1, 2))]
    in_sets = combinations(each(of_same_rank(card)), 2)
    return (*(pair for pair in in_runs if all(other in NAMES for other in pair)), *in_sets)


# For each card, every two cards that make a meld with it.
PARTNERS = {card: _partners(card) for card in NAMES}

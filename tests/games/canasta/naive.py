"""The rules of melding again, slowly and plainly. It shares no code with the referee."""

from collections import Counter
from itertools import product

PACK = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"] * 2 + ["JK"] * 4
REDS = ("3D", "3H")


def is_wild(card):
    return card == "JK" or card[0] == "2"


def of_rank(cards, rank):
    return [card for card in cards if card[0] == rank and not is_wild(card)]


def value(card):
    return 50 if card == "JK" else 20 if card[0] in "A2" else 10 if card[0] in "KQJT98" else 5


def minus(cards, gone):
    return list((Counter(cards) - Counter(gone)).elements())


def is_meld(rank, cards):
    naturals, wilds = len(of_rank(cards, rank)), sum(map(is_wild, cards))
    return naturals + wilds == len(cards) >= 3 and naturals >= 2 and wilds <= (0 if rank == "3" else 3)


def is_frozen(position):
    return not position.melds or any(is_wild(card) or card in REDS for card in position.pile)


def left_after(position, groups):
    coming = [] if position.has_picked_up else [card for card in position.pile[:-1] if card not in REDS]
    return len(position.cards) - sum(map(len, groups.values())) + len(coming)


def allows(position, groups):
    """A meld, or a take if the player has not picked up."""
    laid = {rank: list(cards) for rank, cards in groups.items()}
    if not laid or minus([card for cards in laid.values() for card in cards], position.cards):
        return False
    if not position.has_picked_up:
        top = position.pile[-1]
        if (
            is_wild(top)
            or top[0] == "3"
            or next(iter(laid)) != top[0]
            or len(position.cards) == len(position.pile) == 1
        ):
            return False
        if is_frozen(position) and len(of_rank(laid[top[0]], top[0])) < 2:
            return False
        laid[top[0]].append(top)
    melds = {rank: [*position.melds.get(rank, []), *laid.get(rank, [])] for rank in {*position.melds, *laid}}
    if not all(is_meld(rank, cards) for rank, cards in melds.items()):
        return False
    has_canastas = sum(len(cards) >= 7 for cards in melds.values()) >= position.rules.canastas_to_go_out
    left = left_after(position, groups)
    goes_out = has_canastas and left <= 1
    points = sum(value(card) for cards in laid.values() for card in cards)
    is_enough = points >= position.minimum or (goes_out and position.has_picked_up)
    return is_enough and (goes_out or (left >= 2 and "3" not in laid))


def layings(position):
    """Every legal meld or take, but for suits, and with the jokers laid before the twos."""
    wilds = sorted(filter(is_wild, position.cards), reverse=True)
    top = None if position.has_picked_up else position.pile[-1]
    ranks = sorted("AKQJT9876543", key=lambda rank: not top or rank != top[0])

    def ways(rank):
        held, there = of_rank(position.cards, rank), [*position.melds.get(rank, []), *of_rank([top or "JK"], rank)]
        every = product(range(len(held) + 1), range(min(len(wilds), 3) + 1))
        return [(held[:n], w) for n, w in every if not (there or n or w) or is_meld(rank, there + held[:n] + wilds[:w])]

    def search(place, spare, groups):
        if place == len(ranks):
            yield from [groups] * allows(position, groups)
            return
        for naturals, count in ways(rank := ranks[place]):
            cards = naturals + spare[:count]
            is_named = cards or (top and not place)
            if count <= len(spare) and not (top and not place and is_frozen(position) and len(naturals) < 2):
                yield from search(place + 1, spare[count:], groups | {rank: cards} if is_named else groups)

    return iter(()) if top and (is_wild(top) or top[0] == "3") else search(0, wilds, {})


def points(melds, cards, red_threes, bonus):
    canastas = sum(300 if any(map(is_wild, meld)) else 500 for meld in melds.values() if len(meld) >= 7)
    threes = (800 if red_threes == 4 else 100 * red_threes) * (1 if melds else -1)
    return (
        sum(value(card) for meld in melds.values() for card in meld)
        + canastas
        + threes
        + bonus
        - sum(map(value, cards))
    )

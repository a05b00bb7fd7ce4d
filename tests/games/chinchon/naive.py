"""The rules in the slowest and most obvious way, sharing nothing with the code under test."""

from functools import cache
from itertools import combinations


def numbers(rules):
    return [number for number in range(1, 13) if rules.eights_and_nines or number not in (8, 9)]


def naturals(rules):
    return [f"{number}{suit}" for number in numbers(rules) for suit in "OCEB"]


def pack(rules):
    return naturals(rules) + ["JK"] * 2 * (rules.wild == "jokers")


def is_wild(rules, card):
    return card == "JK" or (card == "1O" and rules.wild == "ace")


def value(rules, card):
    if is_wild(rules, card):
        return 25
    number = int(card[:-1])
    return number if number < 10 or rules.courts == "face" else 10 if rules.courts == "ten" else number - 2


def is_plain_meld(rules, cards):
    places = sorted(numbers(rules).index(int(card[:-1])) for card in cards)
    is_run = len({card[-1] for card in cards}) == 1 and places == list(range(places[0], places[0] + len(cards)))
    return len(set(cards)) == len(cards) >= 3 and (is_run or len(set(places)) == 1)


@cache
def readings(rules, cards):
    """Each plain meld that the cards could be, with the card that a wild one stands for."""
    plain = [card for card in cards if not is_wild(rules, card)]
    if len(plain) == len(cards):
        return [(plain, None)] * is_plain_meld(rules, plain)
    stand_ins = naturals(rules) if len(plain) == len(cards) - 1 else []
    return [([*plain, card], card) for card in stand_ins if is_plain_meld(rules, [*plain, card])]


def minus(cards, some):
    left = list(cards)
    for card in some:
        left.remove(card)
    return tuple(left)


def ways(rules, cards):
    """Each as its melds and its loose cards."""
    yield [], cards
    for size in range(3, len(cards) + 1):
        for some in combinations(cards, size):
            for reading in readings(rules, some):
                for melds, loose in ways(rules, minus(cards, some)):
                    yield [reading, *melds], loose


def points(rules, cards):
    return sum(value(rules, card) for card in cards)


@cache
def least(rules, cards, most_cards=8):
    return min((points(rules, loose) for _, loose in ways(rules, cards) if len(loose) <= most_cards), default=None)


def laid_on(rules, meld, card):
    """What the meld could become."""
    cards, stood_for = meld
    if not is_wild(rules, card):
        return [([*cards, card], stood_for)] * is_plain_meld(rules, [*cards, card])
    return [
        ([*cards, each], each) for each in naturals(rules) if not stood_for and is_plain_meld(rules, [*cards, each])
    ]


def least_after_layoffs(rules, melds, cards):
    found = [least(rules, cards)]
    for card in set(cards):
        for place, meld in enumerate(melds):
            for longer in laid_on(rules, meld, card):
                after = [*melds[:place], longer, *melds[place + 1 :]]
                found.append(least_after_layoffs(rules, after, minus(cards, [card])))
    return min(found)


def showdown(rules, closers, others):
    """The outcome, and what each adds."""
    allowed = [way for way in ways(rules, closers) if len(way[1]) <= 1 or not rules.one_loose_card]
    loose = min(points(rules, left) for _, left in allowed)
    tied = [melds for melds, left in allowed if points(rules, left) == loose]
    runs = [melds[0] for melds in tied if len(melds[0][0]) == 7]
    if any(stood_for is None or (stood_for == "1O" and rules.wild == "ace") for _, stood_for in runs):
        return "chinchon", 0, 0
    if not loose:
        return "all-melded", -25 if runs else -10, least(rules, others)

    def could_be_laid_off(melds):
        return sum(any(laid_on(rules, meld, card) for meld in melds) for card in minus(pack(rules), closers))

    def by_name(melds):
        return sorted(sorted(cards) for cards, _ in melds)

    first = min((could_be_laid_off(melds), by_name(melds)) for melds in tied)
    chosen = [melds for melds in tied if (could_be_laid_off(melds), by_name(melds)) == first]
    return "close", loose, {least_after_layoffs(rules, melds, others) for melds in chosen}

"""A slow, obvious referee on card names, sharing no code with the real one."""

from itertools import combinations

RANKS = "A23456789TJQK"
PACK = [rank + suit for suit in "CDHS" for rank in RANKS]


def value(cards):
    return sum(min(RANKS.index(card[0]) + 1, 10) for card in cards)


def is_meld(cards):
    ranks = sorted(RANKS.index(card[0]) for card in cards)
    is_run = len({card[1] for card in cards}) == 1 and ranks == list(range(ranks[0], ranks[0] + len(ranks)))
    return len(cards) >= 3 and (len(set(ranks)) == 1 or is_run)


def layouts(hand):
    """Every way to pick melds that share no card, with the cards left over."""
    melds = [set(some) for size in range(3, len(hand) + 1) for some in combinations(hand, size) if is_meld(some)]

    def extend(chosen, start, left):
        yield chosen, left
        for index in range(start, len(melds)):
            if melds[index] <= left:
                yield from extend([*chosen, melds[index]], index + 1, left - melds[index])

    return list(extend([], 0, set(hand)))


def deadwood(hand):
    return min(value(left) for _, left in layouts(hand))


def knockers_melds(hand):
    def preference(layout):
        melds, left = layout
        exposed = sum(any(is_meld(meld | {card}) for meld in melds) for card in PACK if card not in hand)
        return value(left), exposed, sorted(sorted(meld) for meld in melds)

    return min(map(preference, layouts(hand)))[2]


def least_after_layoffs(loose, melds):
    options = [
        least_after_layoffs(loose - {card}, [*melds[:index], meld | {card}, *melds[index + 1 :]])
        for card in loose
        for index, meld in enumerate(melds)
        if is_meld(meld | {card})
    ]
    return min([value(loose), *options])


def showdown(knocker, defender):
    """The outcome, the points and the defender's deadwood."""
    own = deadwood(knocker)
    if own == 0:
        return "gin", deadwood(defender) + 25, deadwood(defender)
    melds = [set(meld) for meld in knockers_melds(knocker)]
    theirs = min(least_after_layoffs(left, melds) for _, left in layouts(defender))
    return ("knock", theirs - own, theirs) if own < theirs else ("undercut", own - theirs + 25, theirs)

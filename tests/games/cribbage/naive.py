"""Cribbage on card names, written from the rules as plainly as can be. It shares nothing with the product."""

from itertools import combinations

RANKS = "A23456789TJQK"
PACK = [rank + suit for rank in RANKS for suit in "CDHS"]
OTHER = {"you": "opponent", "opponent": "you"}


def total(cards):
    return sum(min(RANKS.index(card[0]) + 1, 10) for card in cards)


def is_run(cards):
    return len(cards) >= 3 and "".join(sorted((card[0] for card in cards), key=RANKS.index)) in RANKS


def show(four, starter, is_crib=False):
    groups = [group for size in range(2, 6) for group in combinations([*four, starter], size)]
    runs = [len(group) for group in groups if is_run(group)]
    points = 2 * sum(total(group) == 15 for group in groups)
    points += 2 * sum(len(group) == 2 and group[0][0] == group[1][0] for group in groups)
    points += sum(size for size in runs if size == max(runs))
    if len({card[1] for card in four}) == 1:
        points += 5 if starter[1] == four[0][1] else 0 if is_crib else 4
    return points + ("J" + starter[1] in four)


def pegs(run):
    """What its last card makes, by name."""
    alike = max(size for size in range(1, len(run) + 1) if len({card[0] for card in run[-size:]}) == 1)
    made = {
        "fifteen": 2 * (total(run) == 15),
        "thirty-one": 2 * (total(run) == 31),
        "pair": {1: 0, 2: 2, 3: 6, 4: 12}[alike],
        "run": max((size for size in range(len(run) + 1) if size and is_run(run[-size:])), default=0),
    }
    return {name: points for name, points in made.items() if points}


def hand(deck, dealer, rules, rng):
    """Plays at random. Yields ("move", side, move, legal) and ("peg", side, points), with no regard for the target."""
    pone, starter, crib = OTHER[dealer], deck[12], []
    held = {pone: deck[:6], dealer: deck[6:12]}
    for side in rng.sample(list(held), 2):
        two = rng.sample(held[side], 2)
        yield "move", side, f"crib {two[0]} {two[1]}", 15
        held[side], crib = [card for card in held[side] if card not in two], crib + two
    kept = {side: list(cards) for side, cards in held.items()}
    yield "peg", dealer, 2 * (starter[0] == "J")
    side = pone
    while held[pone] or held[dealer]:
        run, last = [], None
        while any(total([*run, card]) <= 31 for card in held[pone] + held[dealer]):
            if fits := [card for card in held[side] if total([*run, card]) <= 31]:
                run, last = [*run, rng.choice(fits)], side
                held[side].remove(run[-1])
                yield "move", side, f"play {run[-1]}", len(fits)
                yield "peg", side, sum(pegs(run).values())
            side = OTHER[side]
        yield "peg", last, int(total(run) < 31)
        side = OTHER[last]
    for side, four in ((pone, kept[pone]), (dealer, kept[dealer]), (dealer, crib)):
        claim = true = show(four, starter, four is crib)
        if rules.count_own:
            claim = min(max(true + rng.randint(-2, 2), 0), 29)
            yield "move", side, f"claim {claim}", 30
        yield "peg", side, min(claim, true)
        yield "peg", OTHER[side], claim - true if claim > true else (true - claim) * rules.muggins

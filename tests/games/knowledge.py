"""Each game's account of what a seat may know. It is worked out here from the rules, and not by the code under test.

An account is given the deck, the hand's log, whether the seat deals, whether the hand is over, and any `draw` or `atu`
rule,
and gives the places in the deck that the seat has seen.
"""


def _gin(deck, log, *, is_dealer, is_over):
    upcard = 20
    seen = {*range(10, 20)} if is_dealer else {*range(10)}
    stock, is_own_turn = upcard + 1, not is_dealer
    for action, _, card in (move.partition(" ") for move in log):
        if action == "draw":
            seen |= {stock} if is_own_turn else set()
            stock += 1
        seen |= {deck.index(card)} if card else set()
        is_own_turn ^= action not in ("draw", "take")
    return set(range(stock)) if is_over else seen | {upcard}


def _cribbage(deck, log, *, is_dealer, is_over):
    starter, moves = 12, [entry.partition(":")[2].split() for entry in log]
    played = {deck.index(cards[0]) for word, *cards in moves if word == "play"}
    claims = sum(word == "claim" for word, *_ in moves)
    if is_over or claims >= 2:  # the crib is turned over once both hands are counted
        return set(range(starter + 1))
    return {*(range(6, 12) if is_dealer else range(6)), *played, *[starter] * (len(moves) >= 2)}


def _chinchon(deck, log, *, is_dealer, is_over):
    """Either joker may be the one that was thrown, so both count as seen."""
    upcard = 14
    seen, stock, is_own_turn = {*(range(7, 14) if is_dealer else range(7)), upcard}, upcard + 1, not is_dealer
    for word, *thrown in (entry.partition(":")[2].split() for entry in log):
        seen |= {stock} if word == "draw" and is_own_turn else set()
        seen |= {place for place, card in enumerate(deck) if card in thrown}
        stock, is_own_turn = stock + (word == "draw"), is_own_turn ^ bool(thrown)
    return set(range(stock)) if is_over else seen


def _canasta(deck, log, *, is_dealer, is_over, draw=2):
    """Either twin may be the one that was shown, so both count as seen. So does a red three, which moves every draw."""
    reds = {place for place, card in enumerate(deck) if card in ("3D", "3H")}
    stock = next(
        place for place in range(30, 108) if place not in reds and deck[place][0] != "2" and deck[place] != "JK"
    )
    seen, stock = {*(range(15, 30) if is_dealer else range(15)), *range(30, stock + 1), *reds}, stock + 1
    draws = [(len(reds & {*range(15)}), not is_dealer), (len(reds & {*range(15, 30)}), is_dealer)]
    is_own_turn = not is_dealer
    for word, *named in (entry.partition(":")[2].split() for entry in log):
        seen |= {place for place, card in enumerate(deck) if card in named}
        draws += [(draw, is_own_turn)] * (word == "draw")
        is_own_turn ^= word == "discard"
    for count, is_own in draws:
        places = [place for place in range(stock, 108) if place not in reds][:count]
        seen |= set(places) if is_own else set()
        stock = max([stock - 1, *places]) + 1
    return seen | set(range(stock)) if is_over else seen


def _remi(deck, log, *, is_dealer, is_over, atu=True):
    """Either twin may be the one that was shown, so both count as seen. So does the atu's, which is announced."""
    stock, is_own_turn = 29 + atu, not is_dealer
    seen, shown = {*(range(15, 29) if is_dealer else range(15))}, {*deck[29:stock]}
    for word, *named in (entry.partition(":")[2].split() for entry in log):
        seen |= {stock} if word == "draw" and is_own_turn else set()
        stock, is_own_turn, shown = stock + (word == "draw"), is_own_turn ^ (word == "discard"), shown | {*named}
    seen |= {place for place, tile in enumerate(deck) if tile in shown}
    return seen | set(range(stock)) if is_over else seen


ACCOUNTS = {"gin": _gin, "cribbage": _cribbage, "chinchon": _chinchon, "canasta": _canasta, "remi": _remi}


def ranks_may_differ(game, log):
    """Whether the unseen cards could be any others. Once a count could have passed 21, a go tells of their ranks."""
    played = [entry[-2] for entry in log if "play" in entry]
    return game != "cribbage" or sum(min("A23456789TJQK".index(rank) + 1, 10) for rank in played) <= 21

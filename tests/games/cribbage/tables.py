"""Cribbage matches set up for tests."""

from random import Random

from ginrummy.games.cribbage.game import CRIBBAGE
from ginrummy.games.cribbage.house import Rules
from ginrummy.games.game import HandScore, Replayed
from ginrummy.games.seats import Seat

PONE, DEALER = Seat
CLASSIC = Rules()


def dealt(pone, dealer, starter, scores=(0, 0), **rules):
    """The second hand of a match. Seat 0 is the pone."""
    match = CRIBBAGE.begin(Rules(**rules), PONE, [HandScore("points", 0, 0, scores)], None)
    return match.deal(lambda _cards: f"{pone} {dealer} {starter}".split())


def thrown(pone, dealer, starter, scores=(0, 0), **rules):
    """Each has put the last two of their six in the crib."""
    match = dealt(pone, dealer, starter, scores, **rules)
    for seat, six in zip(Seat, (pone, dealer), strict=True):
        match = match.play(seat, CRIBBAGE.read_move(f"crib {six[-5:]}"))
    return match


def after(match, moves):
    """Cards to play, and numbers to claim."""
    for word in moves.split():
        match = match.play(match.to_move[0], f"claim {word}" if word.isdigit() else f"play {word}")
    return match


def shown(match, seat=PONE):
    return CRIBBAGE.shown(match.view(seat))


def pegs(match):
    return [(peg["by"], peg["for"], peg["points"]) for event in shown(match)["events"] for peg in event.get("pegs", [])]


def played(seed, rules=CLASSIC, bots=(None, None)):
    """A whole match, at random where there is no bot."""
    rng, hands = Random(seed), []
    match = CRIBBAGE.begin(rules, Seat(seed % 2), (), None)
    while match.result is None:
        states = [match := match.deal(lambda cards: rng.sample(cards, len(cards)))]
        while match.to_move:
            view = match.view(seat := rng.choice(match.to_move))
            states.append(match := match.play(seat, bots[seat](view) if bots[seat] else rng.choice(view.legal)))
        hands.append(states)
    return Replayed(match, hands)


def views(seed, rules=CLASSIC):
    """Those of every move of a random match."""
    return [match.view(seat) for states in played(seed, rules).hands for match in states for seat in match.to_move]

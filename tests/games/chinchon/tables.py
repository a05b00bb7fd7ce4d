"""Hands dealt to order."""

from functools import partial
from random import Random

from ginrummy.games.chinchon.game import CHINCHON
from ginrummy.games.chinchon.house import Rules
from ginrummy.games.game import HandScore
from ginrummy.games.seals import shuffled
from ginrummy.games.seats import Seat
from tests.games.chinchon import naive

FIRST, DEALER = Seat
CLASSIC = Rules()


def dealt(firsts, dealers, then="", scores=(0, 0), rules=CLASSIC, secret="secret"):
    """`then` is the upcard, and the top of the stock."""
    named = f"{firsts} {dealers} {then}".split()
    deck = [*named, *reversed(naive.minus(naive.pack(rules), named))]
    before = [HandScore("void", None, 0, scores), HandScore("void", None, 0, (0, 0))]
    return CHINCHON.begin(rules, DEALER, before, None).deal(
        lambda cards, again=0: shuffled(secret, "", cards, again) if again else deck
    )


def after(match, *moves):
    for move in moves:
        match = match.play(match.to_move[0], move)
    return match


def idle(match, turns):
    """Each turn throws what it draws."""
    for _ in range(turns):
        match = after(match, "draw")
        match = after(match, f"discard {match.view(match.to_move[0]).events[-1].card}")
    return match


def views(seed, rules=CLASSIC, hands=2):
    """Of Medium against Easy, with a whim now and then."""
    chance, found = Random(seed), []
    for number in range(hands):
        match = CHINCHON.begin(rules, DEALER, (), None).deal(partial(shuffled, f"{seed} {number}", ""))
        while match.to_move:
            found.append(view := match.view(seat := match.to_move[0]))
            bot = CHINCHON.levels["easy" if seat else "medium"].bot()
            match = after(match, chance.choice(view.legal) if chance.random() < 0.15 else bot(view))
    return found

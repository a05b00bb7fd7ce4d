"""Views written as text, and the views that players meet in seeded matches."""

from functools import cache

from ginrummy.games.card import NAMES, cards, each, parse_card
from ginrummy.games.gin.bots import bot_for
from ginrummy.games.seats import Seat
from ginrummy.rules.hand import FULL_STOCK, Hand, Phase
from ginrummy.rules.house import CLASSIC
from ginrummy.rules.moves import Action, Event
from ginrummy.rules.view import View
from tests.positions import positions_of_a_match

PURE_LEVELS = ["easy", "medium", "hard"]


def _event(text):
    who, action, *card = text.split()
    return Event(Seat.YOU if who == "I" else Seat.OPPONENT, Action(action), parse_card(card[0]) if card else None)


def view_of(held, history="", *, upcard="KC", stock=None, scores=(0, 0), rules=CLASSIC, phase=None):
    """A view with ten or eleven cards held, after a history like "I discard 7H, they take 7H"."""
    hand, first = cards(held), parse_card(upcard)
    events = tuple(map(_event, filter(str.strip, history.split(","))))
    if stock is None:
        stock = FULL_STOCK - sum(event.action is Action.DRAW for event in events)
    phase = phase or (Phase.THROW if len(each(hand)) == 11 else Phase.DRAW)
    deck = (first,) * len(NAMES)
    legal = Hand(rules, Seat.OPPONENT, deck, (hand, 0), (), stock, Seat.YOU, phase, 0, events).legal_moves()
    return View(rules, 1, Seat.OPPONENT, scores, hand, first, events, stock, legal)


def idle_turns(thrown):
    """A history in which the two players, the bot first, draw and throw these cards in turn."""
    turns = [
        ("they draw, they" if index % 2 else f"I draw {card}, I", card) for index, card in enumerate(thrown.split())
    ]
    return "".join(f"{drawing} discard {card}, " for drawing, card in turns)


def views_met(bots, seeds, rules=CLASSIC):
    """The view of whoever is to move, through whole matches."""
    for seed in seeds:
        for match in positions_of_a_match(bots, seed, rules):
            if match.turn is not None:
                yield match.view(match.turn)


@cache
def ordinary_views():
    return tuple(views_met([bot_for("medium"), bot_for("hard")], range(6)))

"""What one seat may know, and the table as it is shown: in play, and face up in a replay."""

from collections.abc import Sequence
from typing import NamedTuple

from ginrummy.games.chinchon import wire
from ginrummy.games.chinchon.hand import DEALT, Event, Events, Hand
from ginrummy.games.chinchon.house import Rules
from ginrummy.games.chinchon.melds import HAND_SIZE, best_layout, loose_after, melds_named
from ginrummy.games.chinchon.moves import meaning
from ginrummy.games.chinchon.pack import Held, without
from ginrummy.games.chinchon.showdown import Close, close_of
from ginrummy.games.endings import Ending
from ginrummy.games.game import HandScore
from ginrummy.games.match import Form, Match, Result, Scores, Standing, replay_fields, standing
from ginrummy.games.seats import Seat, labelled


class View(NamedTuple):
    """`Seat.YOU` is the viewer throughout."""

    rules: Rules
    standing: Standing
    stock: int
    cards: Held = ()
    upcard: str | None = None  # the card that began the pile
    pile: Held = ()
    events: Events = ()

    @property
    def legal(self) -> tuple[str, ...]:
        return self.standing.legal

    @property
    def rooms(self) -> Scores:
        """How much each may add, and still be in the match."""
        return self.rules.limit - self.standing.scores[0], self.rules.limit - self.standing.scores[1]

    @property
    def is_throwing(self) -> bool:
        return len(self.cards) > HAND_SIZE

    def cards_to(self, word: str) -> list[str]:
        """Those that it is legal to "discard", or to "close" with."""
        return [meaning(move)[1] for move in self.legal if move.startswith(word)]

    def closing_with(self, card: str) -> Close:
        return close_of(self.rules, without(self.cards, card))

    def to_json(self) -> wire.ChinchonBotView:
        return {
            "game": "chinchon",
            "rules": self.rules.to_json(),
            **self.standing.to_json(),
            "cards": list(self.cards),
            "upcard": self.upcard,
            "pile": list(self.pile),
            "stock": self.stock,
            "events": list(map(_event_json, self.events)),
        }


def _event_json(event: Event) -> wire.ChinchonEvent:
    by = None if event.by is None else event.by.label
    return {"by": by, "move": event.move, "card": event.card} if event.card else {"by": by, "move": event.move}


def view_of(match: Match[Hand], seat: Seat) -> View:
    if (hand := match.hand) is None:
        return View(match.rules, standing(match, seat, (0, 0), Hand.legal), len(match.rules.pack.cards) - DEALT)
    now = standing(match, seat, (len(hand.held[0]), len(hand.held[1])), Hand.legal)
    return View(match.rules, now, hand.stock, hand.held[seat], hand.upcard, hand.pile, hand.events[seat])


def _winner(rules: Rules, scores: Scores, last: HandScore) -> Seat | None:
    if last.outcome == "chinchon" and last.winner is not None:
        return Seat(last.winner)
    return next((seat.other for seat in Seat if scores[seat] > rules.limit), None)


def _by_chinchon(rules: Rules, result: Result) -> dict[str, bool]:
    return {"chinchon": result.ending is Ending.TARGET and max(result.totals) <= rules.limit}


FORM = Form(deal=Hand.deal, view=view_of, winner=_winner, low_wins=True, more_result=_by_chinchon)


def _melded(rules: Rules, cards: Held) -> wire.Melded:
    layout = best_layout(rules.pack, cards)
    return {"melds": melds_named(rules.pack, layout), "loose": layout.loose}


def _table(rules: Rules) -> wire.Table:
    return {"limit": rules.limit, "close_limit": rules.close_limit, "wild": rules.pack.wild}


def shown(view: View) -> wire.ChinchonView:
    throws = view.cards_to("discard")
    after = loose_after(view.rules.pack, view.cards) if throws else {}
    closes = {card: view.closing_with(card) for card in view.cards_to("close")}
    return {
        **view.to_json(),
        **_melded(view.rules, view.cards),
        **_table(view.rules),
        "loose_after": {card: after[card] for card in throws},
        "closes": {card: {"outcome": close.outcome, "points": close.points} for card, close in closes.items()},
    }


def replayed(states: Sequence[Match[Hand]], seat: Seat) -> wire.ChinchonFrames:
    frames: list[wire.ChinchonFrame] = []
    rules, told = states[0].rules, 0
    for hand in (match.hand for match in states if match.hand):
        both = zip(hand.events[seat][told:], hand.events[seat.other][told:], strict=True)
        held: list[wire.ChinchonHeld] = [{"cards": list(cards), **_melded(rules, cards)} for cards in hand.held]
        frames.append(
            {
                "events": [_event_json(own._replace(card=own.card or others.card)) for own, others in both],
                **labelled(held, seat),
                "pile": list(hand.pile),
                "stock": hand.stock,
            }
        )
        told = len(hand.events[seat])
    return {**replay_fields(states, seat), **_table(rules), "frames": frames}

"""What one seat may know, and the table as it is shown: in play, and face up in a replay."""

from collections.abc import Sequence
from typing import NamedTuple

from ginrummy.games.card import NAMES, PACK, Card, Cards, mask, names
from ginrummy.games.cribbage import wire
from ginrummy.games.cribbage.events import Event, event_json, is_crib_face_up, listed, played_by, seen_by, turned_to
from ginrummy.games.cribbage.hand import Hand
from ginrummy.games.cribbage.house import Rules
from ginrummy.games.cribbage.scoring import count_of
from ginrummy.games.endings import Ending
from ginrummy.games.match import Form, Match, Result, Scores, Standing, leader_at_target, replay_fields, standing
from ginrummy.games.seats import Seat, labelled


class View(NamedTuple):
    """`Seat.YOU` is the viewer throughout."""

    rules: Rules
    standing: Standing
    phase: wire.Phase = "over"
    cards: Cards = 0
    starter: Card | None = None
    run: tuple[Card, ...] = ()
    events: tuple[Event, ...] = ()
    earlier_pegs: Scores = (0, 0)  # where each back peg stood at the deal

    @property
    def legal(self) -> tuple[str, ...]:
        return self.standing.legal

    @property
    def deals(self) -> bool:
        return self.standing.dealer is Seat.YOU

    @property
    def needs(self) -> Scores:
        return self.rules.target - self.standing.scores[0], self.rules.target - self.standing.scores[1]

    @property
    def thrown(self) -> Cards:
        return next((mask(event.cards) for event in self.events if event.move == "crib" and not event.by), 0)

    @property
    def unseen(self) -> Cards:
        seen = self.cards | mask(card for event in self.events for card in event.cards)
        return PACK & ~(seen if self.starter is None else seen | 1 << self.starter)

    @property
    def counting(self) -> Event | None:
        """The cards that wait for a claim."""
        return self.events[-1] if self.phase == "show" else None

    def to_json(self) -> wire.CribbageBotView:
        return {
            "game": "cribbage",
            "rules": self.rules.to_json(),
            **self.standing.to_json(),
            "cards": names(self.cards),
            "starter": None if self.starter is None else NAMES[self.starter],
            "count": count_of(self.run),
            "run": listed(self.run),
            "events": [event_json(event, self.starter) for event in self.events],
        }


def _before_last_score(match: Match[Hand], seat: Seat) -> int:
    """The sheet does not keep single pegs, so a new hand's back peg marks the whole of the last one."""
    gains = (score.added[seat] for score in reversed(match.sheet) if score.added)
    return match.totals[seat] - next(filter(None, gains), 0)


def view_of(match: Match[Hand], seat: Seat) -> View:
    hand, earlier = match.hand, (_before_last_score(match, seat), _before_last_score(match, seat.other))
    if hand is None:
        return View(match.rules, standing(match, seat, (0, 0), Hand.legal), earlier_pegs=earlier)
    return View(
        match.rules,
        standing(match, seat, (hand.held[0].bit_count(), hand.held[1].bit_count()), Hand.legal),
        "over" if match.forfeit else hand.phase,
        hand.held[seat],
        hand.turned_starter,
        hand.run,
        seen_by(seat, hand.events),
        earlier,
    )


def _skunk(rules: Rules, result: Result) -> dict[str, int]:
    return {"skunk": rules.skunk(min(result.totals)) if result.ending is Ending.TARGET else 0}


FORM = Form(deal=Hand.deal, view=view_of, winner=leader_at_target, more_result=_skunk)


def _back_peg(view: View, seat: Seat) -> int:
    score = view.standing.scores[seat]
    latest = next((event for event in reversed(view.events) if event.by is seat and event.scores), None)
    if latest and latest.scores and latest.scores[seat] == score:  # a forfeit takes back the hand's pegs
        return score - sum(peg.points for peg in latest.pegs)
    return view.earlier_pegs[seat]


def _table(view: View) -> wire.Table:
    laid = view.counting
    return {
        "phase": view.phase,
        "played": labelled([listed(played_by(seat, view.events)) for seat in Seat]),
        "back_pegs": labelled([_back_peg(view, seat) for seat in Seat]),
        "counting": {"by": laid.by.label, "of": laid.of, "cards": listed(laid.cards)}
        if laid and laid.by is not None and laid.of
        else None,
    }


def shown(view: View) -> wire.CribbageView:
    throws = [event.cards for event in view.events if event.move == "crib"]
    return {
        **view.to_json(),
        **_table(view),
        "target": view.rules.target,
        "skunk_lines": list(view.rules.skunk_lines),
        "thrown": names(view.thrown),
        "crib_size": 2 * len(throws),
        "crib": names(mask(throws[0] + throws[1])) if is_crib_face_up(view.events) else None,
    }


def replayed(states: Sequence[Match[Hand]], seat: Seat) -> wire.CribbageFrames:
    frames: list[wire.CribbageFrame] = []
    told = 0
    for match in states:
        hand, view = match.hand, view_of(match, seat)
        assert hand is not None
        frames.append(
            {
                **_table(view),
                "events": [event_json(event, view.starter) for event in turned_to(seat, hand.events[told:])],
                "cards": labelled([names(held) for held in hand.held], seat),
                "thrown": labelled([names(two) for two in hand.thrown], seat),
                "crib": names(hand.crib),
                "starter": None if view.starter is None else NAMES[view.starter],
                "count": count_of(hand.run),
                "run": listed(hand.run),
                "scores": labelled(hand.scores, seat),
            }
        )
        told = len(hand.events)
    rules = states[0].rules
    return {
        **replay_fields(states, seat),
        "target": rules.target,
        "skunk_lines": list(rules.skunk_lines),
        "frames": frames,
    }

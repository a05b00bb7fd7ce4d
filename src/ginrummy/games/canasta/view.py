"""What one seat may know, and the table as it is shown: in play, and face up in a replay."""

from collections.abc import Sequence
from typing import NamedTuple

from ginrummy.games.canasta import scoring, wire
from ginrummy.games.canasta.hand import Event, Events, Hand, kinds_json, melds_json
from ginrummy.games.canasta.house import Rules
from ginrummy.games.canasta.moves import TAKE, meaning
from ginrummy.games.canasta.pack import PACK, RANK_VALUES, Held, Melds, canastas_in
from ginrummy.games.canasta.plans import Planner, why_no_take
from ginrummy.games.canasta.position import Position, minimum_at
from ginrummy.games.match import Form, Match, Standing, leader_at_target, replay_fields, standing
from ginrummy.games.seats import Seat, labelled, pair


class View(NamedTuple):
    """`Seat.YOU` is the viewer throughout. The pile is sent only as the events that made it."""

    standing: Standing
    position: Position
    their_melds: Melds
    their_minimum: int
    red_threes: tuple[Held, Held] = ((), ())
    events: Events = ()

    @property
    def legal(self) -> tuple[str, ...]:
        return self.standing.legal

    @property
    def takes(self) -> list[str]:
        return [move for move in self.legal if move.startswith(TAKE)]

    def to_json(self) -> wire.CanastaBotView:
        position = self.position
        return {
            "game": "canasta",
            "rules": position.rules.to_json(),
            **self.standing.to_json(),
            "cards": list(position.cards),
            "upcard": position.pile[-1] if position.pile else None,
            "pile_size": len(position.pile),
            "frozen": position.is_frozen,
            "stock": position.stock,
            "minimum": position.minimum,
            "melds": {"you": melds_json(position.melds), "opponent": melds_json(self.their_melds)},
            "red_threes": labelled([len(threes) for threes in self.red_threes]),
            "events": list(map(_event_json, self.events)),
        }


def refusal(view: View, move: str) -> str | None:
    """Of a move that `legal` does not list."""
    return view.position.refusal(meaning(move))


def _event_json(event: Event) -> wire.CanastaEvent:
    shown: wire.CanastaEvent = {"by": None if event.by is None else event.by.label, "move": event.move}
    if event.card:
        shown["card"] = event.card
    if event.move in ("draw", "take"):
        shown["count"] = event.size
    if event.cards:
        shown["cards"] = list(event.cards)
    if event.melds:
        shown["melds"] = melds_json(event.melds)
    return shown


def _seen(hand: Hand, seat: Seat, now: Standing) -> View:
    own, other = hand.sides[seat], hand.sides[seat.other]
    threes = own.red_threes, other.red_threes
    return View(now, hand.position(seat), other.melds, hand.minimum(seat.other), threes, hand.events[seat])


def view_of(match: Match[Hand], seat: Seat) -> View:
    if (hand := match.hand) is None:
        own, theirs = map(minimum_at, pair(seat, *match.totals))
        position = Position(match.rules, (), {}, own, (), len(PACK), has_picked_up=False)
        return View(standing(match, seat, (0, 0), Hand.legal), position, {}, theirs)
    return _seen(hand, seat, standing(match, seat, (len(hand.sides[0].cards), len(hand.sides[1].cards)), Hand.legal))


FORM = Form(deal=Hand.deal, view=view_of, winner=leader_at_target)


def _table(rules: Rules) -> wire.Table:
    needed = rules.canastas_to_go_out
    return {"target": rules.target, "canastas_to_go_out": needed, "draw": rules.draw, "values": RANK_VALUES}


def _laid(view: View) -> wire.Laid:
    both = view.position.melds, view.their_melds
    items = (scoring.itemised(melds, len(threes)) for melds, threes in zip(both, view.red_threes, strict=True))
    return {
        "kinds": labelled(list(map(kinds_json, both))),
        "canastas": labelled(list(map(canastas_in, both))),
        "red_three_cards": labelled([list(threes) for threes in view.red_threes]),
        "on_table": labelled(list(map(scoring.total, items))),
        "minimums": {"you": view.position.minimum, "opponent": view.their_minimum},
        "frozen_by": view.position.frozen_by,
    }


def shown(view: View) -> wire.CanastaView:
    position = view.position
    is_stuck = view.standing.is_to_move and not position.has_picked_up and not view.takes
    return {
        **view.to_json(),
        **_table(position.rules),
        **_laid(view),
        "phase": None if not view.standing.is_to_move else "play" if position.has_picked_up else "pick-up",
        "cannot_take": why_no_take(position) if is_stuck else None,
        "pile_gives": len(position.rest_of_pile),
        "going_out": Planner(position).going_out() if view.standing.is_to_move else None,
    }


def replayed(states: Sequence[Match[Hand]], seat: Seat) -> wire.CanastaFrames:
    frames: list[wire.CanastaFrame] = []
    told, now = 0, view_of(states[0], seat)
    for hand in (match.hand for match in states if match.hand):
        both = zip(hand.events[seat][told:], hand.events[seat.other][told:], strict=True)
        frames.append(
            {
                "events": [_event_json(own._replace(cards=own.cards or others.cards)) for own, others in both],
                "cards": labelled([list(side.cards) for side in hand.sides], seat),
                "melds": labelled([melds_json(side.melds) for side in hand.sides], seat),
                **_laid(_seen(hand, seat, now.standing)),
                "pile": list(hand.pile),
                "stock": hand.stock,
            }
        )
        told = len(hand.events[seat])
    return {**replay_fields(states, seat), **_table(states[0].rules), "frames": frames}

"""What one seat may know, and the table as it is shown: in play, and face up in a replay."""

from collections.abc import Sequence
from typing import NamedTuple

from ginrummy.games.match import Form, Match, Standing, leader_at_target, replay_fields, standing
from ginrummy.games.remi import wire
from ginrummy.games.remi.hand import Events, Hand, laid_json
from ginrummy.games.remi.house import Rules
from ginrummy.games.remi.moves import TAKE, meaning
from ginrummy.games.remi.position import FIRST_TURNS, Position
from ginrummy.games.remi.tiles import PACK
from ginrummy.games.seats import Seat, labelled


class View(NamedTuple):
    """`Seat.YOU` is the viewer throughout."""

    standing: Standing
    position: Position
    their_laid: int = 0
    atu: str | None = None
    twin: Seat | None = None
    events: Events = ()

    @property
    def legal(self) -> tuple[str, ...]:
        return self.standing.legal

    def to_json(self) -> wire.RemiBotView:
        position = self.position
        return {
            "game": "remi",
            "rules": position.rules.to_json(),
            **self.standing.to_json(),
            "cards": list(position.cards),
            "row": list(position.row),
            "stock": position.stock,
            **laid_json(position.table, position.begun, (position.laid, self.their_laid), self.atu, self.twin),
            "events": [event.copy() for event in self.events],
        }


def refusal(view: View, move: str) -> str | None:
    """Of a move that `legal` does not list."""
    return view.position.refusal(meaning(move))


def view_of(match: Match[Hand], seat: Seat) -> View:
    if (hand := match.hand) is None:
        position = Position(match.rules, (), (), len(PACK), (), 0, 0, 0, has_drawn=False, may_add=False)
        return View(standing(match, seat, (0, 0), Hand.legal), position)
    sides, twin = hand.sides, hand.dealt.twin
    now = standing(match, seat, (len(sides[0].cards), len(sides[1].cards)), Hand.legal)
    twin = None if twin is None else twin.seen_by(seat)
    return View(now, hand.position(seat), sides[not seat].laid, hand.dealt.atu, twin, sides[seat].events)


FORM = Form(deal=Hand.deal, view=view_of, winner=leader_at_target)


def _terms(rules: Rules) -> wire.RemiTerms:
    return {"target": rules.target, "opening": rules.opening, "opening_needs_run": rules.opening_needs_run}


def shown(view: View) -> wire.RemiView:
    position = view.position
    takes = () if position.has_drawn else view.legal
    return {
        **view.to_json(),
        **_terms(position.rules),
        "phase": None if not view.standing.is_to_move else "play" if position.has_drawn else "draw",
        "first_turn": position.turn < FIRST_TURNS,
        "may_add": position.may_add,
        "takes": [int(move.split(" ", 2)[1]) for move in reversed(takes) if move.startswith(TAKE)],
    }


def replayed(states: Sequence[Match[Hand]], seat: Seat) -> wire.RemiFrames:
    frames: list[wire.RemiFrame] = []
    told = 0
    for hand in (match.hand for match in states if match.hand):
        own, other = hand.sides[seat].events, hand.sides[seat.other].events
        frames.append(
            {
                "events": [{**theirs, **ours} for ours, theirs in zip(own[told:], other[told:], strict=True)],
                "cards": labelled([list(side.cards) for side in hand.sides], seat),
                "row": list(hand.row),
                "stock": hand.stock,
                **hand.laid_json(seat),
            }
        )
        told = len(own)
    return {**replay_fields(states, seat), **_terms(states[0].rules), "frames": frames}

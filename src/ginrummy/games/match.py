"""A match in which the deal alternates and both sides score: a `State`, around any game's own `Hand`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from ginrummy.games import shapes
from ginrummy.games.endings import MOST_HANDS, Ending, Forfeit
from ginrummy.games.errors import IllegalError
from ginrummy.games.game import DEAL, FinishedHand, HandScore, Json, View, logged, unlogged
from ginrummy.games.seals import Shuffle
from ginrummy.games.seats import LABELS, Seat, labelled, pair, side_of
from ginrummy.language.marks import why

Scores: TypeAlias = tuple[int, int]

_SWAPPED = {"you": "opponent", "opponent": "you"}


class Hand(Protocol):
    """One deal. It never changes."""

    @property
    def scores(self) -> Scores:
        """The match's, with all that this hand has added so far."""

    @property
    def to_move(self) -> tuple[Seat, ...]:
        """Neither, once it has ended."""

    def legal(self, seat: Seat, /) -> Sequence[str]:
        """Of a seat that is to move."""

    def play(self, seat: Seat, move: str, /) -> Self:
        """Or a `RulesError`, for a seat that is not to move too."""

    def score(self) -> HandScore:
        """Once it has ended, with `added`."""

    def finished(self) -> FinishedHand:
        """Its result is as seat 0 is shown it, for `turned`."""


H = TypeVar("H", bound=Hand)


@dataclass(frozen=True, kw_only=True)
class Form(Generic[H]):
    """How a game's hands make a match."""

    deal: Callable[[Any, Seat, Scores, Shuffle], H]  # from the rules, the dealer and the scores so far
    view: Callable[["Match[H]", Seat], View]
    winner: Callable[[Any, Scores, HandScore], Seat | None]  # from the rules, the scores and the hand just ended
    low_wins: bool = False
    more_result: Callable[[Any, "Result"], Mapping[str, Json]] | None = None  # fields that are the same for both seats

    def begin(self, rules: Any, first_dealer: Seat, sheet: Sequence[HandScore] = (), _: Json = None) -> "Match[H]":
        added = [score.added for score in sheet if score.added]
        totals = sum(each[0] for each in added), sum(each[1] for each in added)
        return Match(self, rules, first_dealer, tuple(sheet), totals)


def leader(scores: Sequence[int]) -> Seat | None:
    return None if scores[0] == scores[1] else Seat(scores[1] > scores[0])


def on_points(added: Scores, out: Seat | None, way_out: str) -> HandScore:
    """Whoever scored more won the hand. Its outcome is how they did: by going out in that way, or merely on points."""
    winner = leader(added)
    outcome = "points" if winner is None or winner != out else way_out
    return HandScore(outcome, None if winner is None else winner.value, abs(added[0] - added[1]), added)


def leader_at_target(rules: Any, scores: Scores, _: HandScore) -> Seat | None:
    """A `Form.winner`, for rules with a `target`. A tie plays on."""
    return leader(scores) if max(scores) >= rules.target else None


class Result(NamedTuple):
    winner: Seat
    ending: Ending
    totals: Scores
    low_wins: bool
    more: Mapping[str, Json]

    def margin_for(self, seat: Seat) -> int:
        lead = self.totals[seat] - self.totals[seat.other]
        return -lead if self.low_wins else lead

    def to_json(self, viewer: Seat) -> Json:
        shown: shapes.ResultFields = {
            "winner": self.winner.seen_by(viewer).label,
            "resigned": self.ending is Ending.RESIGNATION,
            "totals": labelled(self.totals, viewer),
        }
        if self.ending is Ending.TIME:
            shown["claimed"] = True
        return {**shown, **self.more}


class Match(NamedTuple, Generic[H]):
    """`hand` is the one in play, or the one just ended. `sheet` and `totals` count it as soon as it ends."""

    form: Form[H]
    rules: Any
    first_dealer: Seat
    sheet: tuple[HandScore, ...]
    totals: Scores
    hand: H | None = None
    log: tuple[str, ...] = ()
    forfeit: Forfeit | None = None

    @property
    def hands_played(self) -> int:
        return len(self.sheet)

    @property
    def hand_number(self) -> int:
        return len(self.sheet) + bool(self.hand is not None and self.hand.to_move)

    @property
    def dealer(self) -> Seat:
        """Of the latest hand, or else of the first."""
        return self._dealer_of(max(self.hand_number, 1))

    @property
    def scores(self) -> Scores:
        """A hand that a forfeit cuts short counts for nothing, since no record could show it."""
        return self.totals if self.hand is None or self.forfeit else self.hand.scores

    @property
    def to_move(self) -> tuple[Seat, ...]:
        return () if self.hand is None or self.forfeit else self.hand.to_move

    @property
    def result(self) -> Result | None:
        form = self.form
        if self.forfeit:
            winner, ending = self.forfeit.loser.other, self.forfeit.ending
        elif self.sheet and (won := form.winner(self.rules, self.totals, self.sheet[-1])) is not None:
            winner, ending = won, Ending.TARGET
        elif len(self.sheet) >= MOST_HANDS:
            better = leader(self.totals[::-1] if form.low_wins else self.totals)
            winner, ending = self.first_dealer if better is None else better, Ending.HAND_LIMIT
        else:
            return None
        result = Result(winner, ending, self.totals, form.low_wins, {})
        return result._replace(more=form.more_result(self.rules, result)) if form.more_result else result

    def deal(self, shuffle: Shuffle) -> Self:
        self._refuse_if_over()
        if self.to_move:
            raise IllegalError(why("hand-in-play", "Finish this hand before dealing the next."))
        return self._with(self.form.deal(self.rules, self._dealer_of(len(self.sheet) + 1), self.totals, shuffle), ())

    def play(self, seat: Seat, move: str) -> Self:
        if self.hand is None or not self.to_move:
            self._refuse_if_over()
            raise IllegalError(why("no-hand-in-play", "No hand is in play: deal first."))
        if move == DEAL:
            raise IllegalError(why("hand-in-play", "Finish this hand before dealing the next."))
        return self._with(self.hand.play(seat, move), (*self.log, logged(seat, move)))

    def replay(self, log: Sequence[str]) -> Self:
        hand = self.hand
        if hand is None or not log:
            return self
        for seat, move in map(unlogged, log):
            hand = hand.play(hand.to_move[0] if seat is None else seat, move)
        return self._with(hand, (*self.log, *log))

    def forfeited(self, forfeit: Forfeit) -> Self:
        self._refuse_if_over()
        return self._replace(forfeit=forfeit)

    def view(self, seat: Seat) -> View:
        return self.form.view(self, seat)

    def legal(self, seat: Seat) -> Sequence[str]:
        return () if self.hand is None else self.hand.legal(seat)

    def finished_hand(self) -> FinishedHand | None:
        return None if self.hand is None or self.hand.to_move else self.hand.finished()

    def _dealer_of(self, hand_number: int) -> Seat:
        return self.first_dealer if hand_number % 2 else self.first_dealer.other

    def _with(self, hand: H, log: tuple[str, ...]) -> Self:
        if hand.to_move:
            return self._replace(hand=hand, log=log)
        return self._replace(hand=hand, log=log, sheet=(*self.sheet, hand.score()), totals=hand.scores)

    def _refuse_if_over(self) -> None:
        if self.result is not None:
            raise IllegalError(why("match-over", "This match is over."))


class Standing(NamedTuple):
    """The part of a view that every game has. `Seat.YOU` is the viewer."""

    hand_number: int
    dealer: Seat
    scores: Scores
    held: tuple[int, int]
    legal: tuple[str, ...]

    @property
    def is_to_move(self) -> bool:
        return self.legal not in ((), (DEAL,))

    def to_json(self) -> shapes.ViewFields:
        return {
            "hand_number": self.hand_number,
            "dealer": LABELS[self.dealer],
            "scores": labelled(self.scores),
            "held": labelled(self.held),
            "legal": list(self.legal),
        }


def standing(match: Match[H], seat: Seat, held: tuple[int, int], moves: Callable[[H, Seat], Sequence[str]]) -> Standing:
    """`moves` is asked only of a seat that is to move."""
    to_move = match.to_move
    legal: tuple[str, ...] = ()
    if match.hand is not None and seat in to_move:
        legal = tuple(moves(match.hand, seat))
    elif not to_move and match.result is None:
        legal = (DEAL,)
    return Standing(match.hand_number, match.dealer.seen_by(seat), pair(seat, *match.scores), pair(seat, *held), legal)


def hand_fields(dealer: Seat, score: HandScore) -> shapes.HandFields:
    return {
        "dealer": dealer.label,
        "outcome": score.outcome,
        "winner": side_of(score.winner, Seat.YOU),
        "points": labelled(score.added or (0, 0)),
    }


def replay_fields(states: Sequence[Match[H]], seat: Seat) -> shapes.ReplayFields:
    return {
        "dealer": states[0].dealer.seen_by(seat).label,
        "scores_before": labelled(states[0].totals, seat),
        "scores_after": labelled(states[-1].scores, seat),
    }


def turned(shown: Json, seat: Seat) -> Json:
    """What seat 0 is shown, as this seat is."""
    if not seat:
        return shown
    if isinstance(shown, dict):
        keys = LABELS if shown.keys() == _SWAPPED.keys() else shown
        return {key: turned(shown[_SWAPPED.get(key, key)], seat) for key in keys}
    if isinstance(shown, list):
        return [turned(each, seat) for each in shown]
    return _SWAPPED.get(shown, shown)

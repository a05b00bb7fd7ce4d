"""The score sheet: where each finished hand is entered, and whose deal that makes it."""

from collections.abc import Iterable
from typing import NamedTuple

from ginrummy.games.seats import Seat
from ginrummy.rules.game import Game
from ginrummy.rules.house import Rules
from ginrummy.rules.showdown import HandScore, Outcome

HOLLYWOOD_GAMES = 3


def boxes_earned(outcome: str, rules: Rules) -> int:
    """Beyond the one that every hand won earns."""
    if outcome in (Outcome.GIN, Outcome.BIG_GIN):
        return rules.gin_boxes
    return rules.undercut_boxes if outcome == Outcome.UNDERCUT else 0


def _first_open(games: tuple[Game, ...], rules: Rules) -> int:
    """Or the last, once all are closed. They close in order: no column is ever behind the same player's next one."""
    return next((place for place, game in enumerate(games) if not game.is_closed(rules)), len(games) - 1)


def _reached_by(winner: Seat, games: tuple[Game, ...], rules: Rules) -> range:
    """The games in which a win is entered: one further than that player's last, and always the first open one."""
    first = _first_open(games, rules)
    furthest = max((place for place, game in enumerate(games) if game.hands_won[winner]), default=-1)
    return range(first, max(first, furthest + 1) + 1)


class Scoresheet(NamedTuple):
    """What the finished hands add up to. Pairs are indexed by `Seat`, and are those of the game being played for."""

    hands_played: int = 0
    scores: tuple[int, int] = (0, 0)
    hands_won: tuple[int, int] = (0, 0)
    extra_boxes: tuple[int, int] = (0, 0)
    hollywood: tuple[Game, ...] = ()  # all three games, once a hand has been won
    earned_deal: Seat | None = None  # whose deal it is, where the last hand won has decided that

    @classmethod
    def of(cls, hands: Iterable[HandScore], rules: Rules, opening: "Scoresheet | None" = None) -> "Scoresheet":
        sheet = opening or cls()
        for hand in hands:
            sheet = sheet.after(hand, rules)
        return sheet

    def games(self, rules: Rules) -> tuple[Game, ...]:
        if rules.hollywood:
            return self.hollywood or (Game(),) * HOLLYWOOD_GAMES
        return (Game(self.scores, self.hands_won, self.extra_boxes),)

    def games_closed(self, rules: Rules) -> int:
        """Which is also the place of the game being played for."""
        return sum(game.is_closed(rules) for game in self.games(rules))

    def after(self, hand: HandScore, rules: Rules) -> "Scoresheet":
        (outcome, seat, points), number = hand, self.hands_played + 1
        if seat is None:
            return self._replace(hands_played=number)
        winner, before, boxes = Seat(seat), self.games(rules), boxes_earned(outcome, rules)
        reached = _reached_by(winner, before, rules)
        games = tuple(
            game.entering(number, winner, points, boxes) if place in reached else game
            for place, game in enumerate(before)
        )
        scores, hands_won, extra_boxes, _ = games[_first_open(games, rules)]
        earned_deal = {"winner": winner, "loser": winner.other}.get(rules.next_dealer)
        return Scoresheet(number, scores, hands_won, extra_boxes, games if rules.hollywood else (), earned_deal)

    def next_dealer(self, rules: Rules, first_dealer: Seat) -> Seat:
        if rules.next_dealer == "alternate":  # after void hands too
            return first_dealer.other if self.hands_played % 2 else first_dealer
        return first_dealer if self.earned_deal is None else self.earned_deal

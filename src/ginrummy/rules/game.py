"""A game: two columns of the score sheet, and the bonuses that close it. A match is one game, or Hollywood's three."""

from typing import TYPE_CHECKING, NamedTuple

from ginrummy.games.seats import Seat, labelled, pair
from ginrummy.rules.house import Rules

if TYPE_CHECKING:
    from ginrummy.rules import wire


def _plus(values: tuple[int, int], seat: Seat, more: int) -> tuple[int, int]:
    return pair(seat, values[seat] + more, values[seat.other])


class GameResult(NamedTuple):
    """A total is the points and the hand bonuses, and for the winner the game bonus and the shutout bonus too."""

    winner: Seat
    game_bonus: int  # doubled already under `shutout_doubles`
    hand_bonuses: tuple[int, int]
    extra_boxes: tuple[int, int]  # how many of the hand bonuses are for gins and undercuts
    shutout_bonus: int  # what doubling the points, or the total, adds
    totals: tuple[int, int]

    def to_json(self, viewer: Seat) -> "wire.GameResult":
        shown: wire.GameResult = {
            "winner": self.winner.seen_by(viewer).label,
            "totals": labelled(self.totals, viewer),
            "game_bonus": self.game_bonus,
            "hand_bonuses": labelled(self.hand_bonuses, viewer),
        }
        self.add_extras(shown, viewer)
        return shown

    def add_extras(self, shown: "wire.GameResult", viewer: Seat) -> None:
        """The fields that are left out when they are nothing."""
        if any(self.extra_boxes):
            shown["extra_boxes"] = labelled(self.extra_boxes, viewer)
        if self.shutout_bonus:
            shown["shutout_bonus"] = self.shutout_bonus


class Game(NamedTuple):
    """Pairs are indexed by `Seat`."""

    scores: tuple[int, int] = (0, 0)
    hands_won: tuple[int, int] = (0, 0)
    extra_boxes: tuple[int, int] = (0, 0)
    hands: tuple[int, ...] = ()  # the numbers of those entered in it, which only a Hollywood sheet keeps

    def entering(self, hand_number: int, winner: Seat, points: int, extra_boxes: int) -> "Game":
        return Game(
            _plus(self.scores, winner, points),
            _plus(self.hands_won, winner, 1),
            _plus(self.extra_boxes, winner, extra_boxes),
            (*self.hands, hand_number),
        )

    def is_closed(self, rules: Rules) -> bool:
        return max(self.scores) >= rules.target

    def leader(self, on_a_tie: Seat) -> Seat:
        return on_a_tie.other if self.scores[on_a_tie.other] > self.scores[on_a_tie] else on_a_tie

    def won_by(self, winner: Seat, rules: Rules) -> GameResult:
        loser, is_shutout = winner.other, self.hands_won[winner.other] == 0
        own, others = ((self.hands_won[seat] + self.extra_boxes[seat]) * rules.hand_bonus for seat in (winner, loser))
        game_bonus = rules.game_bonus * (2 if is_shutout and rules.shutout_doubles else 1)
        shutout_bonus = 0
        if is_shutout and rules.shutout_doubles_total:  # no part is doubled twice
            shutout_bonus = self.scores[winner] + own + (0 if rules.shutout_doubles else game_bonus)
        elif is_shutout and rules.shutout_doubles_points:
            shutout_bonus = self.scores[winner]
        totals = pair(winner, self.scores[winner] + own + game_bonus + shutout_bonus, self.scores[loser] + others)
        return GameResult(winner, game_bonus, pair(winner, own, others), self.extra_boxes, shutout_bonus, totals)

    def to_json(self, result: GameResult | None, viewer: Seat) -> "wire.Game":
        return {
            "scores": labelled(self.scores, viewer),
            "hands_won": labelled(self.hands_won, viewer),
            "hands": list(self.hands),
            "result": result.to_json(viewer) if result else None,
        }


def added_up(winner: Seat, games: list[GameResult]) -> GameResult:
    """Several games as one. Its game bonus and its shutout bonus are those of the games that `winner` won."""

    def both(pairs: list[tuple[int, int]]) -> tuple[int, int]:
        return sum(first for first, _ in pairs), sum(second for _, second in pairs)

    won = [game for game in games if game.winner is winner]
    return GameResult(
        winner=winner,
        game_bonus=sum(game.game_bonus for game in won),
        hand_bonuses=both([game.hand_bonuses for game in games]),
        extra_boxes=both([game.extra_boxes for game in games]),
        shutout_bonus=sum(game.shutout_bonus for game in won),
        totals=both([game.totals for game in games]),
    )

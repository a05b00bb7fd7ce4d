"""A score sheet kept as with a pencil, from the rule book's words. It shares no code with the real one."""

from dataclasses import fields

from hypothesis import strategies as st

from ginrummy.rules import Rules

_BONUSES = st.sampled_from([0, 1, 10, 25, 100, 500])
_NUMBERS = {"knock_limit": st.sampled_from([10, 10, 10, 7, 1, 0]), "gin_boxes": st.integers(0, 5)}
_NUMBERS["undercut_boxes"] = _NUMBERS["gin_boxes"]


def any_rules(targets):
    """Every house rule at once, so that one added later is drawn too."""
    special = {"target": targets, "next_dealer": st.sampled_from(["alternate", "winner", "loser"]), **_NUMBERS}
    values = {rule.name: st.booleans() if rule.type is bool else _BONUSES for rule in fields(Rules)}
    return st.builds(Rules, **values | special)


class NaiveSheet:
    """Players are 0 and 1. A column is a list of the outcome and the points of each hand entered in it."""

    def __init__(self, rules, first_dealer):
        self.rules, self.first_dealer, self.dealer, self.hands = rules, first_dealer, first_dealer, 0
        self.games = [([], []) for _ in range(3 if rules.hollywood else 1)]
        self.goes_up_to = [1, 1]  # the last game in which each player's next win is entered

    def scores(self, game):
        return tuple(sum(points for _, points in column) for column in self.games[game - 1])

    def open_games(self):
        return [game for game in range(1, len(self.games) + 1) if max(self.scores(game)) < self.rules.target]

    def is_over(self):
        return not self.open_games() or self.hands == 200

    def enter(self, outcome, winner, points):
        self.hands += 1
        if self.rules.next_dealer == "alternate":
            self.dealer = 1 - self.dealer
        elif winner is not None:
            self.dealer = winner if self.rules.next_dealer == "winner" else 1 - winner
        if winner is None:
            return
        games = [game for game in self.open_games() if game <= self.goes_up_to[winner]] or self.open_games()[:1]
        for game in games:
            self.games[game - 1][winner].append((outcome, points))
        self.goes_up_to[winner] = games[-1] + 1

    def _total(self, game, player, winner):
        rules, column = self.rules, self.games[game - 1][player]
        extra = {"gin": rules.gin_boxes, "big-gin": rules.gin_boxes, "undercut": rules.undercut_boxes, "knock": 0}
        points = sum(points for _, points in column)
        boxes = sum(1 + extra[outcome] for outcome, _ in column) * rules.hand_bonus
        if player != winner:
            return points + boxes
        if self.games[game - 1][1 - player]:
            return points + boxes + rules.game_bonus
        if rules.shutout_doubles_total:
            return 2 * (points + boxes + rules.game_bonus)
        return points * (1 + rules.shutout_doubles_points) + boxes + rules.game_bonus * (1 + rules.shutout_doubles)

    def result(self, gave_up=None):
        """The winner, and both totals."""
        winners, totals = [], [0, 0]
        for game in range(1, len(self.games) + 1):
            first, second = self.scores(game)
            winner = self.first_dealer if first == second else int(second > first)
            if gave_up is not None and game in self.open_games():
                winner = 1 - gave_up
            winners.append(winner)
            totals = [totals[player] + self._total(game, player, winner) for player in (0, 1)]
        return max((0, 1), key=winners.count) if gave_up is None else 1 - gave_up, tuple(totals)

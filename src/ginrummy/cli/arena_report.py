"""An arena's result, as JSON and as text."""

from typing import Any

from ginrummy.cli.rule_options import describe_rules
from ginrummy.cli.wording import counted
from ginrummy.lab.arena import Contest
from ginrummy.lab.tally import Tally

_PLAYERS = {"a": 0, "b": 1}
_MILLISECONDS = 1000


def _outcomes(contest: Contest, tally: Tally) -> list[str]:
    """Of the hands that somebody won."""
    return list(contest.game.ways_to_win) or sorted(
        {outcome for winner, outcome in tally.endings if winner is not None}
    )


def as_json(contest: Contest, tally: Tally) -> dict[str, Any]:
    return {
        "game": contest.game.id,
        "players": {"a": contest.first, "b": contest.second},
        "rules": contest.rules.to_json(),
        "seed": contest.seed,
        "matches": tally.matches,
        "wins": tally.wins,
        "win_rate": tally.win_rate,
        "interval": list(tally.interval),
        "pairs": {"won_both": tally.pairs[2], "split": tally.pairs[1], "lost_both": tally.pairs[0]},
        "hands": tally.hands,
        "void_hands": tally.void_hands,
        "hands_won": {
            key: {outcome: tally.endings[player, outcome] for outcome in _outcomes(contest, tally)}
            for key, player in _PLAYERS.items()
        },
        "points": {key: tally.points[player] for key, player in _PLAYERS.items()},
        "ms_per_decision": {key: tally.seconds_a_decision(player) * _MILLISECONDS for key, player in _PLAYERS.items()},
    }


def as_text(contest: Contest, tally: Tally) -> str:
    players, (low, high) = _PLAYERS.values(), tally.interval
    ways = contest.game.ways_to_win
    titles = {f"Hands won by {way}": [way] for way, rule in ways.items() if not rule or getattr(contest.rules, rule)}
    void = f", {tally.void_hands / tally.hands:.1%} void" if ways else ""
    rows = [
        (title, [f"{tally.share_won(player, outcomes):.1%}" for player in players])
        for title, outcomes in (titles or {"Hands won": _outcomes(contest, tally)}).items()
    ]
    rows += [
        ("Points a hand", [f"{tally.points[player] / tally.hands:.1f}" for player in players]),
        ("Time a decision", [f"{tally.seconds_a_decision(player) * _MILLISECONDS:.3f} ms" for player in players]),
    ]
    return "\n".join(
        [
            f"A: {contest.first}",
            f"B: {contest.second}",
            f"A won {tally.wins:,} of {counted(tally.matches, 'match', 'matches')}: "
            f"{tally.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})",
            "",
            *(f"{title:<22}{a:>12}{b:>12}" for title, (a, b) in [("", ["A", "B"]), *rows]),
            "",
            f"{counted(tally.hands, 'hand', 'hands')}{void}; seed {contest.seed}; {describe_rules(contest.rules)}",
        ]
    )

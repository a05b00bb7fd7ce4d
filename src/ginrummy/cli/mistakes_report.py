"""The mistakes in many records of one game, as JSON and as text."""

from typing import Any

from ginrummy.cli.wording import counted, position_lines
from ginrummy.games.coaching import DIGITS
from ginrummy.games.game import Game
from ginrummy.records.mistakes import Mistake, Mistakes


def as_json(game: Game, found: Mistakes) -> dict[str, Any]:
    return {
        "game": game.id,
        "matches": found.matches,
        "wins": found.won,
        "decisions": found.decisions,
        "cost": round(found.cost, DIGITS),
        "kinds": [
            {"advice": advice, "count": found.counts[advice], "cost": round(found.costs[advice], DIGITS)}
            for advice in found.kinds
        ],
        "worst": [
            {"file": each.file, "hand_number": each.hand_number, "step": each.step, "cost": each.cost}
            | each.slip._asdict()
            | {"view": each.view}
            for each in found.worst
        ],
    }


def _described(mistake: Mistake) -> list[str]:
    played, best, _ = mistake.slip
    return [
        "",
        f"{mistake.file}, hand {mistake.hand_number}, move {mistake.step + 1}: "
        f"{played['move']} cost {mistake.cost:.1%} ({played['grade']})",
        *(f"  {line}" for line in position_lines(mistake.view)),
        f"  Played: {played['move']}. {played['reason']}",
        f"  Better: {best['move']}. {best['reason']}",
    ]


def as_text(game: Game, found: Mistakes) -> str:
    lines = [
        f"{game.name}: {counted(found.matches, 'match', 'matches')}, {found.won:,} won, "
        f"{counted(found.decisions, 'decision')}.",
        f"Costs are in the chance of winning. Summed over a match, they average {found.cost / found.matches:.1%}.",
        "",
    ]
    if not found.kinds:
        return "\n".join([*lines, "The coach found no mistakes."])
    lines += ["The costliest kinds of mistake:", f"{'Cost a match':>14}{'Times':>8}  Advice"]
    lines += [f"{found.costs[kind] / found.matches:>14.1%}{found.counts[kind]:>8,}  {kind}" for kind in found.kinds]
    if found.worst:
        lines += ["", "The worst moves:", *(line for each in found.worst for line in _described(each))]
    return "\n".join(lines)

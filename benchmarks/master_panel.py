"""Master against every other player and under every preset, through the real rules and views.

    python -m benchmarks.master_panel [versions] [panel] [presets] [openspiel] [--jobs N]

All the parts take about an hour of one core.
"""

import argparse
import sys
from math import sqrt
from statistics import fmean, stdev

import pyspiel

from benchmarks.parts import report
from ginrummy.games.card import NAMES, Card
from ginrummy.games.gin.bots import MASTER_WEIGHTS, master
from ginrummy.games.gin.engine.analysis import shipped_engine
from ginrummy.games.gin.engine.simulator.matches import compare
from ginrummy.games.gin.engine.simulator.players import network_player
from ginrummy.games.seats import Seat
from ginrummy.lab import arena
from ginrummy.lab.pairs import decks
from ginrummy.rules.hand import UPCARD_POSITION
from ginrummy.rules.house import PRESETS
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import DISCARDS, DRAW, KNOCKS, PASS, TAKE, Action, Move

SEED = 60_606  # kept out of all tuning
PANEL_MATCHES = {"champion": 10_000, "hard": 5000, "baseline": 6000, "medium": 2000, "easy": 2000}
PRESET_MATCHES = {"tournament": 1000, "oklahoma": 1000, "straight": 2000, "big-gin": 1000, "single": 10_000}
VERSION_MATCHES = {"classic": 20_000, "tournament": 3000, "oklahoma": 3000, "straight": 3000, "big-gin": 3000}
VERSION_MATCHES["single"] = 30_000
OPENSPIEL_DEALS = 5000

_UTILS = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
_NUMBERS = {card: _UTILS.card_int(name[0] + name[1].lower()) for card, name in NAMES.items()}
_CARDS = {number: card for card, number in _NUMBERS.items()}
_PICKUPS = {
    TAKE: pyspiel.gin_rummy.DRAW_UPCARD_ACTION,
    DRAW: pyspiel.gin_rummy.DRAW_STOCK_ACTION,
    PASS: pyspiel.gin_rummy.PASS_ACTION,
}


def contest(opponent: str, matches: int, preset: str, jobs: int | None) -> bool:
    """To beat a player, the whole interval must be over a half."""
    tally = arena.run(arena.Contest("master", opponent, matches, SEED, PRESETS[preset].rules), jobs)
    low, high = tally.interval
    figure = f"{tally.win_rate:.1%} ({low:.1%} to {high:.1%})"
    return report(f"{preset:<12}{opponent:<10}{matches:>7,} matches  {figure}", low > 0.5)


def against_the_first(preset: str, matches: int, jobs: int | None) -> bool:
    """In the simulator, which tests hold to the real rules and to the real Master, move for move."""
    today, first, rules = shipped_engine(MASTER_WEIGHTS), shipped_engine("master-1"), PRESETS[preset].rules
    players = network_player(today.weights), network_player(first.weights)
    equities = today.match_equities(rules), first.match_equities(rules)
    result = compare(
        *players, rules, *equities, pairs=matches // 2, seed=SEED, workers=jobs, new_looker=today.new_looker
    )
    return report(f"{preset:<12}master-1  {matches:>7,} matches  {result}", result.win_rate >= 0.5)


def _simple_bots_move(bot: pyspiel.Bot, state: pyspiel.State) -> Move:
    action = bot.step(state)
    if action == pyspiel.gin_rummy.KNOCK_ACTION:
        return KNOCKS[_CARDS[bot.step(state.child(action))]]
    return DISCARDS[_CARDS[action]] if action in _CARDS else next(move for move in _PICKUPS if _PICKUPS[move] == action)


def points_against_openspiel(game: pyspiel.Game, deck: list[Card], seat: Seat) -> int | None:
    """Master's points in one hand, which our rules referee and score. None if the bot makes a move that they forbid."""
    match, state = MatchState(PRESETS["tournament"].rules).deal(deck), game.new_initial_state()
    bot = pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), int(seat.other))
    coming = iter(deck)
    for _ in range(UPCARD_POSITION + 1):
        state.apply_action(_NUMBERS[next(coming)])
    while (turn := match.turn) is not None:
        view = match.view(turn)
        move = master.choose(view) if turn is seat else _simple_bots_move(bot, state)
        if move not in view.legal:
            return None
        match = match.play(turn, move)
        if move.action is not Action.KNOCK:
            state.apply_action(_PICKUPS[move] if move.card is None else _NUMBERS[move.card])
        if move == DRAW:
            state.apply_action(_NUMBERS[next(coming)])
    return match.scoresheet.scores[seat] - match.scoresheet.scores[seat.other]


def openspiel() -> bool:
    game = pyspiel.load_game("gin_rummy")
    deals = (next(decks(SEED, number)) for number in range(OPENSPIEL_DEALS))
    played = [[points_against_openspiel(game, deck, seat) for seat in Seat] for deck in deals]
    pairs = [(first, second) for first, second in played if first is not None and second is not None]
    points, wins = [fmean(pair) for pair in pairs], [fmean(points > 0 for points in pair) for pair in pairs]
    points_margin, wins_margin = (1.96 * stdev(sample) / sqrt(len(pairs)) for sample in (points, wins))
    text = (
        f"OpenSpiel's simple bot, {2 * len(pairs):,} hands: Master wins {fmean(wins):.1%} ± {100 * wins_margin:.1f},"
        f" and {fmean(points):+.1f} ± {points_margin:.1f} points a hand"
        f" (deals left out for a move that our rules forbid: {len(played) - len(pairs)})"
    )
    return report(text, fmean(points) > points_margin)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="versions, panel, presets or openspiel; by default all")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    parts, holds = options.parts or ["versions", "panel", "presets", "openspiel"], []
    if unknown := set(parts) - {"versions", "panel", "presets", "openspiel"}:
        parser.error(f"there is no part {min(unknown)!r}")
    master.warm_up()
    if "versions" in parts:
        holds += [against_the_first(preset, matches, options.jobs) for preset, matches in VERSION_MATCHES.items()]
    if "panel" in parts:
        holds += [contest(opponent, matches, "classic", options.jobs) for opponent, matches in PANEL_MATCHES.items()]
    if "presets" in parts:
        holds += [contest("hard", matches, preset, options.jobs) for preset, matches in PRESET_MATCHES.items()]
    if "openspiel" in parts:
        holds.append(openspiel())
    sys.exit(not all(holds))


if __name__ == "__main__":
    main()

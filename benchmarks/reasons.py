"""Whether the coach's words are true.

    python -m benchmarks.reasons [truth] [summaries] [sample] [--seed S] [--scale FRACTION]

`sample` prints 50 positions with their reasons, for a reader to judge.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import cycle
from random import Random
from statistics import fmean

from benchmarks.coach import SEED, play
from benchmarks.parts import chosen_parts, report
from ginrummy.games.card import BY_NAME, NAMES, names
from ginrummy.games.gin.bots import bot_for, master
from ginrummy.games.gin.coach.facts import KnockFact
from ginrummy.games.gin.coach.hints import hint
from ginrummy.games.gin.coach.lesson import is_explained
from ginrummy.games.seats import Seat
from ginrummy.rules.house import CLASSIC, PRESETS
from ginrummy.rules.match import MatchState
from ginrummy.rules.showdown import HandResult, settle
from tests.games.gin.coach.positions import oracle_for, views_under_every_preset
from tests.games.gin.coach.summaries import contradictions, review

SIZES = {"truth": 20_000, "summaries": 500, "sample": 50}
EXPECTED_SHOWN = 10
_SAMPLED_ONE_IN = 37
_FEWEST_TO_JUDGE = 2000  # below this, chance alone can move a band by a tenth


def truth(positions: int, seed: int) -> Iterator[bool]:
    seen = sentences = false = worse = unfair = unexplained = 0
    causes: Counter[str] = Counter()
    for view in views_under_every_preset(positions, seed):
        moves = hint(view)
        oracle = oracle_for(view, moves)
        try:
            oracle.check()
        except AssertionError as error:
            false += 1
            print(view.to_json(), error)
        seen, sentences = seen + 1, sentences + sum(len(move["facts"]) for move in moves)
        worse += len(moves) - 1
        for move in oracle.unfair_reasons():
            unfair += 1
            print(view.to_json(), move["move"], move["reason"])
        if moves[0]["move"].startswith("discard"):
            unexplained += not is_explained(moves[0])
            lead = moves[0]["facts"][0]
            causes[f"outs ({lead['goal']})" if lead["kind"] == "outs" else lead["kind"]] += 1
    text = f"{seen:,} positions under {len(PRESETS)} presets, {sentences:,} sentences: {false} with anything false"
    yield report(text, not false)
    yield report(f"{worse:,} worse moves: {unfair} cite only figures that are equal or better", not unfair)
    shares = {cause: times / causes.total() for cause, times in causes.most_common()}
    print(", ".join(f"{cause} {share:.1%}" for cause, share in shares.items()))
    share = unexplained / causes.total()
    yield report(f"{causes.total():,} best throws: {share:.1%} are left to judgement", share < 0.02)
    most = max(shares.values())
    yield report(f"{causes.total():,} best throws: the commonest first cause has {most:.1%}", most <= 1 / 3)


def _how_knocks_went(knocks: list[tuple[KnockFact, HandResult]]) -> bool:
    """Or would have gone, against the cards that the opponent really held."""
    won = [(fact["points"] or 0, result.points) for fact, result in knocks if result.winner is Seat.YOU]
    risk, (likely, real) = fmean(fact["undercut_chance"] or 0 for fact, _ in knocks), map(fmean, zip(*won, strict=True))
    undercut = 1 - len(won) / len(knocks)
    text = (
        f"{len(knocks):,} knocks: undercut said {risk:.1%}, real {undercut:.1%}; points {likely:.1f}, real {real:.1f}"
    )
    return report(text, abs(risk - undercut) <= undercut / 4 and abs(likely - real) <= real / 4)


def summaries(matches: int, seed: int) -> Iterator[bool]:
    wrong, shown = 0, []
    knocks: list[tuple[KnockFact, HandResult]] = []
    pairings = cycle((you, they) for you in ("easy", "medium", "hard") for they in ("easy", "medium", "hard", "master"))
    for number, levels in zip(range(matches), pairings, strict=False):
        winner, hands = play([bot_for(level) for level in levels], seed, number)
        made, held = review(CLASSIC, hands), {}
        wrong += bool(contradictions(made, winner is Seat.YOU))
        match = MatchState(CLASSIC)
        for hand in hands:
            match = match.deal(hand.deck)
            for step, event in enumerate(hand.events):
                assert match.hand is not None
                held[match.hand_number, step] = match.hand.held
                match = match.play(event.by, event.move)
        for decision in made["decisions"]:
            own, theirs = held[decision["hand_number"], decision["step"]]
            likeliest = list(decision["expected"].items())
            knocks += [
                (fact, settle(own ^ 1 << BY_NAME[fact["card"]], theirs))
                for fact in decision["moves"][0]["facts"]
                if fact["kind"] == "knock"
            ]
            shown += [(chance, theirs >> BY_NAME[card] & 1) for card, chance in likeliest[:EXPECTED_SHOWN]]
    yield report(f"{matches} matches: {wrong} summaries contradict their figures", not wrong)
    yield _how_knocks_went(knocks)
    bands = {"all": shown} | {
        f"said {fifth / 5:.0%} up": [pair for pair in shown if min(int(pair[0] * 5), 4) == fifth] for fifth in range(5)
    }
    for name, band in bands.items():
        if band:
            said, right = (sum(column) / len(band) for column in zip(*band, strict=True))
            text = f"Expected cards, {name}: {len(band):,}, said {said:.1%}, held {right:.1%}"
            if len(band) < _FEWEST_TO_JUDGE:
                print(f"{text}; too few to judge")
            else:
                yield report(text, abs(said - right) <= said / 10)


def sample(positions: int, seed: int) -> Iterator[bool]:
    views = list(views_under_every_preset(positions, seed, every=_SAMPLED_ONE_IN))
    for number, view in enumerate(Random(seed).sample(views, positions), 1):
        moves, history = hint(view), view.to_json()["events"]
        print(f"\n{number}. House rules {view.rules.to_json()}. Score {view.scores[0]}-{view.scores[1]}.")
        print(f"First upcard {NAMES[view.upcard or 0]}; knock limit {view.knock_limit}; stock {view.stock}.")
        print("So far:", "; ".join(" ".join(map(str, event.values())) for event in history) or "nothing")
        print("Pile, top last:", *(NAMES[card] for card in view.pile), "\nYour hand:", *names(view.cards))
        for label, move in zip(("Best", "Next"), moves, strict=False):
            print(f"{label}: {move['move']} ({move['win_chance']:.1%}). {move['reason']}")
    yield from ()


PARTS = {"truth": truth, "summaries": summaries, "sample": sample}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    options = chosen_parts(parser, PARTS, SEED)
    master.warm_up()
    parts = options.parts or ["truth", "summaries"]
    holds = [each for part in parts for each in PARTS[part](round(SIZES[part] * options.scale), options.seed)]
    sys.exit(not all(holds))


if __name__ == "__main__":
    main()

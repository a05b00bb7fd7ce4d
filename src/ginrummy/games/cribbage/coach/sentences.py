"""The coach's words: one whole sentence for each fact."""

from ginrummy.games.cribbage.wire import CribbageFact, FactKind

_SIGNS = str.maketrans({"T": "10", "C": "♣", "D": "♦", "H": "♥", "S": "♠"})

_SENTENCES: dict[FactKind, str] = {
    "keeps": "You keep {cards}, worth at least {points} and {mean} on average.",
    "own-crib": "With {cards} in it, your crib averages {mean}.",
    "their-crib": "With {cards} in it, your opponent’s crib averages {mean}.",
    "best-starter": "The right starter ({cards}) makes your hand {points}.",
    "fewer-points": "Counting hand and crib, throwing {cards} is better by {points} on average.",
    "gives-up-points": "Another throw averages {points} more, but the pegging and the score favour this one.",
    "wins-less": "With the pegging, the score and your opponent’s likely throw, throwing {cards} wins more often.",
    "goes-out": "That wins the game.",
    "safe": "It leaves {count}, where your opponent can make no fifteen, 31 or run.",
    "safe-lead": "No card can make fifteen from a lead of {count}.",
    "pair-trap": "If your opponent pairs it, your {cards} makes three of a kind for 6.",
    "only-card": "It is the only card that you can play.",
    "plays-best": "Against the hands that your opponent may hold, no card does better.",
    "open-fifteen": "It leaves {count}, and {outs} cards that you have not seen make fifteen.",
    "open-thirty-one": "It leaves {count}, and {outs} cards that you have not seen make 31.",
    "open-run": "After it, {outs} cards that you have not seen make a run.",
    "open-again": "After it, {outs} cards that you have not seen match it again, for {points}.",
    "lets-out": "Your opponent needs {points}, and {outs} cards that you have not seen would peg that.",
    "enough": "Your hand counts {points}, which is enough to win unless your opponent goes out first.",
    "passes-up": "{cards} pegs {points} at once.",
    "plays-worse": "Against the hands that your opponent may hold, {cards} does better.",
    "true-count": "These cards count {points}.",
    "too-low": "This claim misses {points}, which nobody pegs.",
    "muggins": "This claim misses {points}, which your opponent pegs.",
    "too-high": "This claim is over by {points}, which your opponent pegs.",
}
_WITH_ONE_OUT: dict[FactKind, str] = {
    "open-fifteen": "It leaves {count}, and one card that you have not seen makes fifteen.",
    "open-thirty-one": "It leaves {count}, and one card that you have not seen makes 31.",
    "open-run": "After it, one card that you have not seen makes a run.",
    "open-again": "After it, one card that you have not seen matches it again, for {points}.",
    "lets-out": "Your opponent needs {points}, and one card that you have not seen would peg that.",
}
_PEGS = {
    "fifteen": "It makes fifteen, for 2.",
    "thirty-one": "It makes 31, for 2.",
    "run": "It makes a run of {points}, for {points}.",
    "go": "Nobody can follow it, so it pegs 1 for the go.",
    "last-card": "It pegs 1 for the last card.",
}
_PAIRS: dict[float, str] = {
    2: "It makes a pair, for 2.",
    6: "It makes three of a kind, for 6.",
    12: "It makes four of a kind, for 12.",
}

LESSONS = {
    "hand": "Count each four before you throw. You lost most by keeping cards that score less with the starter.",
    "own-crib": "Feed your own crib. You lost most by giving it poorer cards than you could spare.",
    "their-crib": "Starve your opponent’s crib. You lost most by giving it better cards than you had to.",
    "board": "Look beyond the show. You lost most with throws that did not suit the pegging or the score.",
    "missed-pegs": "Look for points before you play. You lost most by passing up pegs.",
    "openings": "Think what the next card can make. You lost most by leaving your opponent points to peg.",
    "play": "Plan the order of your cards. You lost most in the play.",
    "counting": "Count in order: fifteens, pairs, runs, a flush and his nobs. You lost most by miscounting.",
}


def sentence(fact: CribbageFact) -> str:
    kind, points = fact["kind"], fact.get("points", 0)
    if kind == "pegs":
        words = _PAIRS[points] if fact["what"] == "pair" else _PEGS[fact["what"]]
    else:
        words = _WITH_ONE_OUT[kind] if fact.get("outs") == 1 else _SENTENCES[kind]
    return words.format(
        cards=" ".join(fact.get("cards", [])).translate(_SIGNS),
        points=f"{points:g}",
        mean=f"{fact.get('mean', 0):.2f}",
        count=fact.get("count"),
        outs=fact.get("outs"),
    )

"""Reads a review's summary as a player would, and sets it against the review's own figures."""

import re
from collections import Counter

from ginrummy.games.gin.coach import review as reviewing
from ginrummy.games.gin.coach.summary import worded

LESSONS = {  # what the player did, and what was best
    "played on where": ("discard", "knock"),
    "knocked where": ("knock", "discard"),
    "the wrong card": ("knock", "knock"),
    "left a card": ("draw|pass", "take"),
    "took a card": ("take", "draw|pass"),
    "passed up gin": (".", "knock|take|big-gin"),
    "you threw|you kept": ("discard", "discard"),
}
KINDS = {"knocking": "knock|big-gin", "throwing": "discard", "taking": "take|draw"}


def kind_of(decision):
    return next(kind for kind, moves in KINDS.items() if re.search(moves, f"{decision['played']} {decision['best']}"))


def contradictions(review, won):
    """`won` is None unless the match was played out."""
    text, decisions = review["summary"], review["decisions"]
    grades = Counter(decision["grade"] for decision in decisions)
    errors = [decision for decision in decisions if decision["cost"] >= 0.01]
    luck, play = review["luck"] + review["unexplained"], review["computer_cost"] - review["cost"]
    to_winner, slack = 1 if won else -1, 0.001

    def number_before(word):
        return int(found[1]) if (found := re.search(rf"(\d+) {word}", text)) else 0

    def has_done(played, best):
        return any(re.match(played, e["played"]) and re.match(best, e["best"]) for e in decisions if e["cost"])

    def cost_of(kind):
        return sum(decision["cost"] for decision in decisions if kind_of(decision) == kind)

    claims = {
        "": text.startswith(f"{grades['best']} of {len(decisions)} best")
        and (number_before("blunder"), number_before("mistake")) == (grades["blunder"], grades["mistake"]),
        r"\d inaccurac": number_before("inaccurac") == grades["inaccuracy"],
        "no mistakes|No choice cost": not errors,
        r"\d{3}%|[−-]0\b": False,
        "evenly": abs(luck) < 0.1 + slack,
        "favoured you\\b": luck > 0.1 - slack,
        "favoured (the computer|your friend)": luck < slack - 0.1,
        "strongly": abs(luck) > 0.4 - slack,
        "you (won by playing|also played) better": won and play > 0,
        "(computer|friend) (won by playing|also played) better": won is False and play < 0,
        "won by playing|play counted for more": to_winner * play > to_winner * luck,
        "had good cards": won and luck > 0.1 - slack,
        "counted for more than the play": won is False and to_winner * luck > max(to_winner * play, 0),
        **{f"Your {kind} decisions cost you most": cost_of(kind) > max(map(cost_of, KINDS)) - slack for kind in KINDS},
        **{words: has_done(*moves) for words, moves in LESSONS.items()},
    }
    return [words for words, holds in claims.items() if re.search(words, text) and not holds]


def review(*played, **asked):
    return worded(reviewing.review(*played, **asked))

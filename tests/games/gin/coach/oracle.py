"""Checks a hint against its view, both as JSON. It counts cards by their names, and shares no code with the coach.

Each fact is checked, and then says which cards and numbers its sentence must give, in order, and with which words.
"""

import re
from functools import lru_cache
from itertools import combinations

from tests.rules.oracle import PACK, RANKS, is_meld, value

CARD = re.compile(r"(10|[2-9AJQK])([♣♦♥♠])")
SUITS = dict(zip("♣♦♥♠", "CDHS", strict=True))
GOALS = {"meld": "to meld", "knock": "for a knock", "gin": "for gin"}
VALUES = {card: value([card]) for card in PACK}
MELDS = [
    *(frozenset(rank + suit for suit in suits) for rank in RANKS for n in (3, 4) for suits in combinations("CDHS", n)),
    *(
        frozenset(rank + suit for rank in RANKS[low:high])
        for suit in "CDHS"
        for low in range(11)
        for high in range(low + 3, 14)
    ),
]
MELDS_FROM = {card: [meld for meld in MELDS if card in meld] for card in PACK}
THREES = {card: [meld for meld in MELDS_FROM[card] if len(meld) == 3] for card in PACK}


def melds_with(card, others):
    return any(meld - {card} <= others for meld in THREES[card])


@lru_cache(4096)
def melded_parts(hand):
    """The cards that each layout melds."""
    parts = {frozenset()}
    for meld in {meld for card in hand for meld in MELDS_FROM[card] if meld <= hand}:
        parts |= {part | meld for part in parts if not part & meld}
    return parts


def leftovers(hand):
    meldable = frozenset(card for card in hand if any(meld <= hand for meld in THREES[card]))
    return [hand - part for part in melded_parts(meldable)]


def points(cards):
    return sum(map(VALUES.get, cards))


@lru_cache(4096)
def solved(hand):
    """The least deadwood, the loose cards of each layout that has it, and the least that a throw can leave."""
    counted = [(points(loose), loose) for loose in leftovers(hand)]
    least = min(total for total, _ in counted)
    after_throw = min(total - max(map(VALUES.get, loose)) for total, loose in counted if loose)
    return least, [loose for total, loose in counted if total == least], after_throw


def deadwood(hand):
    return solved(hand)[0]


def listed(cards):
    """A long list is cut short, with a count of the rest."""
    return [*cards[:9], len(cards) - 9] if len(cards) > 10 else list(cards)


def count(number):
    """Nought is a word."""
    return [number] if number else []


def percent(chance):
    return [round(100 * chance)]


def thrown_by(move):
    return move.split()[1:]


def said_in(sentence):
    """Its cards and its numbers, in order."""
    found = re.findall(rf"{CARD.pattern}|(\d+)", sentence)
    return [int(number) if number else rank.replace("10", "T") + SUITS[suit] for rank, suit, number in found]


class Oracle:
    """`shown_melded` says which cards of a hand the table shows in melds. It is asked only where layouts tie."""

    def __init__(self, view, moves, shown_melded):
        self.view, self.moves, self.shown_melded = view, {move["move"]: move for move in moves}, shown_melded
        self.best, self.hand, rules = moves[0], frozenset(view["cards"]), view["rules"]
        self.pile, self.theirs, self.their_throws, self.throws = [view["upcard"]], set(), set(), 0
        for event in view["events"]:
            is_theirs = event["by"] == "opponent"
            if event["move"] == "take":
                self.theirs |= {self.pile[-1]} if is_theirs else set()
                self.pile.pop()
            elif event["move"] == "discard":
                self.pile.append(event["card"])
                self.theirs.discard(event["card"])
                self.their_throws |= {event["card"]} if is_theirs else set()
                self.throws += 1
        self.live = set(PACK) - self.hand - set(self.pile) - self.theirs
        self.limit, turned = rules.get("knock_limit", 10), VALUES[view["upcard"]]
        if rules.get("oklahoma"):
            self.limit = min(self.limit, turned if turned > 1 or rules.get("oklahoma_ace_knocks") else 0)
        self.double = 2 if rules.get("spades_double") and view["upcard"][1] == "S" else 1
        self.scores, self.target = [view["scores"]["you"], view["scores"]["opponent"]], rules.get("target", 100)
        self.prize = "game" if rules.get("hollywood") else "match"
        self.outs = lru_cache(None)(self._outs)

    def kept(self, move):
        taken, throw = ({self.pile[-1]}, self.moves[move]["then"]) if move == "take" else (set(), move)
        return (self.hand | taken) - set(thrown_by(throw))

    def is_shown_melded(self, card, hand):
        verdicts = {card not in loose for loose in solved(hand)[1]}
        return verdicts.pop() if len(verdicts) == 1 else card in self.shown_melded(hand)

    def _outs(self, goal, kept):
        if len(kept) > 10:
            return set()
        if goal == "meld":
            return {card for card in self.live if self.is_shown_melded(card, kept | {card})}
        return {card for card in self.live if solved(kept | {card})[2] <= (self.limit if goal == "knock" else 0)}

    def is_laid_out(self, meld, hand):
        return is_meld(meld) and set(meld) <= hand and deadwood(hand - set(meld)) == deadwood(hand)

    def check(self):
        if "take" in self.moves and self.best["move"] != "take":
            after = min(deadwood((self.hand | {self.pile[-1]}) - {card}) for card in self.hand)
            assert "low enough to knock" in self.best["reason"] or not after <= self.limit < deadwood(self.hand)
        for move in self.moves.values():
            self.check_fields(move)
            assert not re.search(rf"{CARD.pattern}\. {CARD.pattern}", move["reason"])
            sentences = re.split(r"(?<=\.) ", move["reason"])
            for fact, sentence in zip(move["facts"], sentences, strict=True):
                said, *words = getattr(self, f"fact_{fact['kind']}")(fact, move["move"])
                assert said_in(sentence) == said, (sentence, said)
                assert all(word in sentence for word in words), (sentence, words)
                assert GOALS[fact["goal"]] in sentence if "goal" in fact else True

    def check_fields(self, move):
        kept = self.kept(move["move"])
        assert (move["then"] is not None) == (move["move"] == "take")
        assert len(kept) == 10 or "big-gin" in (move["move"], move["then"])
        assert move["then"] is None or self.pile[-1] in kept
        assert move["deadwood"] == deadwood(kept)
        assert sorted(move["outs"]) == sorted(self.outs("meld", kept))
        assert sorted(move["gin_outs"]) == sorted(self.outs("gin", kept))

    def better_and_worse(self, move, rival):
        assert self.best["move"] in (move, rival)
        assert move != rival
        return (move, rival) if move == self.best["move"] else (rival, move)

    def fact_deadwood(self, fact, move):
        own, other = deadwood(self.kept(move)), deadwood(self.kept(fact["rival"]))
        better, worse = self.better_and_worse(move, fact["rival"])
        assert (fact["deadwood"], fact["rival_deadwood"]) == (own, other)
        assert deadwood(self.kept(better)) < deadwood(self.kept(worse))
        return [own, *thrown_by(fact["rival"]), other], f"{own} deadwood"

    def fact_meld(self, fact, move):
        better, worse = self.better_and_worse(move, fact["rival"])
        assert self.is_laid_out(fact["meld"], self.kept(better))
        assert thrown_by(worse)[0] in fact["meld"]
        return fact["meld"] + self.fact_deadwood(fact, move)[0], "Keeps" if move == better else "Breaks"

    def fact_outs(self, fact, move):
        better, worse = self.better_and_worse(move, fact["rival"])
        outs = {each: self.outs(fact["goal"], self.kept(each)) for each in (better, worse)}
        assert len(outs[better]) > len(outs[worse])
        assert (fact["count"], fact["rival_count"]) == (len(outs[move]), len(outs[fact["rival"]]))
        assert (set(fact["cards"]), set(fact["instead"])) == (outs[better] - outs[worse], outs[worse] - outs[better])
        change, rival = listed(fact["cards"]) + listed(fact["instead"]), thrown_by(fact["rival"])
        rival += count(fact["rival_count"])
        if not outs[worse] and move == better:
            return count(fact["count"]) + change + rival, "leaves none"
        if not outs[worse]:
            return rival + change, "no good draws"
        return count(fact["count"]) + rival + change, "the lost" if move == better else "the extra"

    def fact_safety(self, fact, move):
        safer, riskier, low, high = fact["safer"], fact["riskier"], fact["low"], fact["high"]
        assert self.best["move"] == f"discard {safer}"
        assert move in (f"discard {safer}", f"discard {riskier}")
        assert f"discard {riskier}" in self.moves
        assert 0 <= low < high < 1
        assert melds_with(riskier, self.live | self.theirs)
        assert melds_with(safer, self.live | self.theirs) == (low > 0)
        for cards, source, near in ((fact["took"], self.theirs, riskier), (fact["threw"], self.their_throws, safer)):
            assert all(card in source and any(card in meld for meld in THREES[near]) for card in cards)
        for card in fact["took"]:  # the meld's third card must not be gone
            assert any(card in meld and meld - {riskier} <= self.live | self.theirs for meld in THREES[riskier])
        dangerous = [riskier, *percent(high), *(percent(low) if low else []), safer]
        if fact["took"]:
            return listed(fact["took"]) + dangerous, "took", "a risk"
        if move != self.best["move"]:
            return dangerous, "riskier"
        if not low:
            return [safer, riskier, *percent(high)], "is safe,"
        return [*listed(fact["threw"]), safer, *percent(low), *percent(high), riskier], "safer"

    def fact_dead(self, fact, move):
        card = fact["card"]
        assert thrown_by(move) == [card]
        assert set(fact["cards"]) <= set(self.pile) | self.theirs
        assert all(any(is_meld([card, dead, own]) for own in self.hand - {card}) for dead in fact["cards"])
        return [*listed(fact["cards"]), card], "dead"

    def fact_stray(self, fact, move):
        assert thrown_by(move) == [fact["card"]]
        assert not any(is_meld([fact["card"], live, own]) for live in self.live for own in self.kept(move))
        assert not melds_with(fact["card"], self.kept(move))
        return [fact["card"]], "No single draw"

    def fact_reserve(self, fact, move):
        better, worse = self.better_and_worse(move, fact["rival"])
        card, risk = fact["card"], fact["risk"]
        assert thrown_by(worse) == [card]
        assert any(card in loose for loose in solved(self.kept(better))[1])
        assert melds_with(card, self.live | self.theirs) == (0 < risk <= 0.15)
        said = [card, *([] if move == better else thrown_by(better)), *(percent(risk) if risk else [])]
        return said, "Saves" if move == better else "Spends"

    def starts(self, move):
        """How many there are, in each of the best layouts."""
        idle = self.live - self.outs("meld", kept := self.kept(move))
        return {
            sum(any(meld & loose and len(meld & idle) == 2 for meld in THREES[card]) for card in idle)
            for loose in solved(kept)[1]
        }

    def fact_starts(self, fact, move):
        own, other = fact["count"], fact["rival_count"]
        assert (own in self.starts(move), other in self.starts(fact["rival"])) == (True, True)
        assert own > other if move == self.better_and_worse(move, fact["rival"])[0] else own < other
        return [*count(own), *thrown_by(fact["rival"]), *count(other)], "start a new meld"

    def fact_ending(self, fact, move):
        is_better, is_ours = move == self.better_and_worse(move, fact["rival"])[0], "their" not in fact["ending"]
        assert (fact["share"] > fact["rival_share"]) == (is_better == is_ours)
        return [*percent(fact["share"]), *percent(fact["rival_share"]), *thrown_by(fact["rival"])], "Played out"

    def fact_level_score(self, fact, move):
        assert (move, fact["needs"]) == (self.best["move"], [self.target - score for score in self.scores])
        assert self.moves[fact["rival"]]["cost"] >= 0.01
        assert self.scores != [fact["level_score"]] * 2
        return [*fact["needs"], *[fact["level_score"]] * 2, *thrown_by(fact["rival"])], "The score matters"

    def fact_keeps(self, fact, move):
        assert set(fact["cards"]) == self.outs(fact["goal"], self.kept(move)) != set()
        return [len(fact["cards"]), *listed(fact["cards"])], "keeps"

    def fact_price(self, fact, move):
        own, other, figure = self.kept(move), self.kept(fact["rival"]), fact["figure"]
        assert (move, fact["amount"] > 0) == (self.best["move"], True)
        if figure == "risk":
            assert melds_with(thrown_by(move)[0], self.live | self.theirs)
            return thrown_by(fact["rival"]), "safer"
        more_outs = len(self.outs("meld", other)) - len(self.outs("meld", own))
        assert fact["amount"] == (more_outs if figure == "outs" else deadwood(own) - deadwood(other))
        return [*thrown_by(fact["rival"]), fact["amount"]], "more live" if figure == "outs" else "less deadwood"

    def fact_upcard(self, fact, _move):
        top = self.pile[-1]
        eleven = self.hand | {top}
        assert fact["card"] == top
        if fact["meld"]:
            assert top in fact["meld"]
            assert self.is_laid_out(fact["meld"], self.kept("take")) or self.is_laid_out(fact["meld"], eleven)
            return [top, *fact["meld"]], "the meld"
        assert fact["clashes"] == melds_with(top, self.hand)
        assert any(top in loose for loose in solved(eleven)[1])
        return [top], "another meld" if fact["clashes"] else "makes no meld"

    def swapped(self, fact):
        assert (fact["card"], fact["throw"] in self.hand) == (self.pile[-1], True)
        return (self.hand | {fact["card"]}) - {fact["throw"]}

    def fact_swap(self, fact, _move):
        before, after = deadwood(self.hand), deadwood(self.swapped(fact))
        assert (fact["before"], fact["after"], fact["can_knock"]) == (before, after, after <= self.limit)
        verb = "cut" if after < before else "raises" if after > before else "leaves"
        figures = [after] if before == after else [before, after]
        return [fact["card"], fact["throw"], *figures], verb, *(["knock"] if fact["can_knock"] else [])

    def fact_swap_outs(self, fact, _move):
        before, after = self.outs(fact["goal"], self.hand), self.outs(fact["goal"], self.swapped(fact))
        assert (fact["before"], fact["after"]) == (len(before), len(after))
        assert (set(fact["gained"]), set(fact["lost"])) == (after - before, before - after)
        assert len(after) > len(before) if self.best["move"] == "take" else len(after) < len(before)
        most, rest = sorted((fact["gained"], fact["lost"]), key=len, reverse=True)
        said = [fact["card"], fact["throw"], *count(len(after)), *listed(most), *listed(rest), *count(len(before))]
        return said, "the extra" if len(after) > len(before) else "the lost"

    def fact_draw(self, fact, _move):
        assert set(fact["cards"]) == self.outs(fact["goal"], self.hand) != set()
        return [len(fact["cards"]), *listed(fact["cards"])], "wait" if "pass" in self.moves else "draw"

    def fact_knock(self, fact, move):
        knock, chance = f"knock {fact['card']}", fact["undercut_chance"]
        assert fact["deadwood"] == deadwood(self.kept(knock)) <= self.limit
        assert chance == self.moves[knock]["undercut_chance"]
        said = [fact["deadwood"]] if move == knock else [fact["card"], fact["deadwood"]]
        if chance is not None:
            said += percent(min(max(chance, 0.01), 0.99)) + count(fact["points"])
        return said, f"nock{'s' * (move == knock)} with {fact['deadwood']} deadwood"

    def fact_play_on(self, fact, move):
        throw = f"discard {fact['card']}"
        assert set(fact["cards"]) == self.outs(fact["goal"], self.kept(throw))
        assert fact["is_better"] == (throw == self.best["move"])
        assert self.view["stock"] > 3
        return ([] if move == throw else [fact["card"]]) + count(len(fact["cards"])) + listed(fact["cards"]), "on"

    def fact_score(self, fact, _move):
        rules, (need, their_need) = self.view["rules"], (self.target - score for score in self.scores)
        assert (fact["scores"], fact["target"], fact["prize"]) == (self.scores, self.target, self.prize)
        assert fact["knocks"] == self.best["move"].startswith("knock")
        assert fact["bearing"] != "gin_wins" or need <= rules.get("gin_bonus", 25) * self.double
        assert fact["bearing"] != "undercut_loses" or their_need <= rules.get("undercut_bonus", 25) * self.double
        return {
            "changes": (self.scores + [fact["level_score"]] * 2, "knocks at" if fact["knocks"] else "plays on at"),
            "within_reach": ([need], f"win the {self.prize}"),
            "gin_wins": ([need], f"gin wins the {self.prize}"),
            "undercut_loses": ([their_need], f"undercut loses the {self.prize}"),
            "none": (self.scores, "does not change"),
        }[fact["bearing"]]

    def fact_gin(self, fact, move):
        gin, rules = self.best["move"] if fact["is_missed"] else move, self.view["rules"]
        is_big = len(self.kept(gin)) == 11
        bonus = self.double * (rules["big_gin_bonus"] if is_big else rules.get("gin_bonus", 25))
        assert deadwood(self.kept(gin)) == 0
        assert not (self.moves[gin]["then"] or gin).startswith("discard")
        assert (fact["is_big"], fact["bonus"], fact["is_doubled"]) == (is_big, bonus, self.double == 2)
        assert fact["wins"] == (self.prize if self.scores[0] + bonus >= self.target else None)
        assert fact["card"] == (self.pile[-1] if gin == "take" else None)
        said = self.pile[-1:] * (gin == "take") + ([] if fact["wins"] else count(bonus))
        return said, "Big Gin" if is_big else " gin", fact["wins"] or ("twice" if self.double == 2 else "plus")

    def fact_close(self, fact, move):
        _, worse = self.better_and_worse(move, fact["rival"])
        is_the_same_gin = self.moves[worse]["deadwood"] == 0 and not worse.startswith("discard")
        assert self.moves[worse]["cost"] < 0.003 or is_the_same_gin
        return thrown_by(fact["rival"]), "little between"

    def fact_judgement(self, fact, move):
        assert fact["is_better"] == (self.better_and_worse(move, fact["rival"])[0] == move)
        return thrown_by(fact["rival"]), "expects this" if fact["is_better"] else "A judgement call"

    def fact_forced_draw(self, _fact, _move):
        assert self.view["legal"] == ["draw"]
        return [], "must draw"

    def fact_last_turn(self, _fact, _move):
        assert self.view["stock"] == 2 or self.throws == 99
        return [], "last turn"

    def counts_against(self, fact, move):
        """Whether a fact, once checked, is a way in which this move is worse than the best, or says that none is."""
        best, kind = self.best["move"], fact["kind"]
        if kind == "upcard":
            return bool(fact["meld"]) == (best == "take")
        if kind == "swap":
            return fact["after"] < fact["before"] if best == "take" else fact["after"] > fact["before"]
        if kind == "knock":  # one passed up, or the risk of this one
            return (best.startswith("knock") and move != f"knock {fact['card']}") or (
                best.startswith("discard") and bool(fact["undercut_chance"])
            )
        if kind in ("gin", "play_on", "score"):
            return (
                fact.get("is_missed") or fact.get("wins") or fact.get("is_better") or fact.get("bearing") == "changes"
            )
        return kind not in ("dead", "stray", "keeps", "price")

    def unfair_reasons(self):
        """Those of worse moves that cite only figures on which the move is equal or better."""
        worse = (move for move in self.moves.values() if move is not self.best)
        return [move for move in worse if not any(self.counts_against(fact, move["move"]) for fact in move["facts"])]

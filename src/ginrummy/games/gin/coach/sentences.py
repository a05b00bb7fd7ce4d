"""Facts in words, a sentence or two each. Nothing else words a reason."""

import re
from collections.abc import Sequence
from typing import assert_never

from ginrummy.games.card import NAMES
from ginrummy.games.gin.coach import facts
from ginrummy.games.gin.coach.facts import Ending, Fact, Goal
from ginrummy.rules.moves import Action, Move, parse_move

COMPUTER, FRIEND, OPPONENT = "the computer", "your friend", "your opponent"
_SIGNS = str.maketrans({"T": "10", "C": "♣", "D": "♦", "H": "♥", "S": "♠"})
_FOR: dict[Goal, str] = {"meld": "to meld", "knock": "for a knock", "gin": "for gin"}
_ENDINGS: dict[Ending, str] = {
    "win": "you win",
    "gin": "you go gin in",
    "knock": "you knock and win in",
    "undercut": "you undercut {} in",
    "their_gin": "{} goes gin in",
    "their_knock": "{} knocks and wins in",
    "their_undercut": "you are undercut in",
}
_MOST_LISTED = 10
# Two cards with only a full stop between them would read as a list.
_BETWEEN_CARDS = re.compile(r"(?<=[♣♦♥♠]\. )(?=\w\w?[♣♦♥♠])")


def _card(name: str) -> str:
    return name.translate(_SIGNS)


def _listed(cards: Sequence[str]) -> str:
    shown = list(map(_card, cards))
    if len(shown) > _MOST_LISTED:
        shown[_MOST_LISTED - 1 :] = [f"{len(shown) - _MOST_LISTED + 1} more"]
    return f"{', '.join(shown[:-1])} and {shown[-1]}" if len(shown) > 1 else shown[0]


def counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'' if count == 1 else 's'}"


def _live(count: int, goal: Goal) -> str:
    return f"{counted(count, 'live card')} {_FOR[goal]}"


def _draws(count: int, goal: Goal) -> str:
    """In place of `_live` where cards are then listed as lost, which would otherwise seem to leave the hand."""
    return f"{counted(count, 'good draw')} {_FOR[goal]}"


def _named_outs(cards: Sequence[str], goal: Goal) -> str:
    return _live(len(cards), goal) + (f": {_listed(cards)}" if cards else "")


def capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


def _doing(move: str) -> str:
    action, card = parse_move(move)
    if card is None:
        return {Action.DRAW: "drawing", Action.TAKE: "taking from the pile", Action.PASS: "passing"}.get(
            action, "Big Gin"
        )
    return f"{'knocking with' if action is Action.KNOCK else 'throwing'} {_card(NAMES[card])}"


def _meld(fact: facts.MeldFact) -> str:
    meld, rival = " ".join(map(_card, fact["meld"])), _doing(fact["rival"])
    start = f"Keeps {meld} together" if fact["deadwood"] < fact["rival_deadwood"] else f"Breaks into {meld}"
    return f"{start} and leaves {fact['deadwood']} deadwood; {rival} leaves {fact['rival_deadwood']}."


def _exchange(lost: Sequence[str], gained: Sequence[str]) -> str:
    """Which draws the count has lost and gained, the larger part first."""
    which, most, rest = ("lost", lost, gained) if len(lost) > len(gained) else ("extra", gained, lost)
    exchange = f", in exchange for {_listed(rest)}" if rest else ""
    return f"the {which} {'one' if len(most) == 1 else 'ones'} being {_listed(most)}{exchange}"


def _outs(fact: facts.OutsFact) -> str:
    own, rival = f"Leaves {_draws(fact['count'], fact['goal'])}", f"{_doing(fact['rival'])} leaves"
    if not fact["rival_count"]:
        return f"{own}, {_listed(fact['cards'])}; {rival} none."
    if not fact["count"]:
        return f"{own}; {rival} {counted(fact['rival_count'], 'good draw')}: {_listed(fact['cards'])}."
    is_better = fact["count"] > fact["rival_count"]
    exchange = _exchange(fact["cards"], fact["instead"]) if is_better else _exchange(fact["instead"], fact["cards"])
    return f"{own}; {rival} {counted(fact['rival_count'], 'good draw')}, {exchange}."


def _safety(fact: facts.SafetyFact, move: Move, opponent: str) -> str:
    safer, riskier, they = _card(fact["safer"]), _card(fact["riskier"]), capitalised(opponent)
    low, high = f"{fact['low']:.0%}", f"{fact['high']:.0%}"
    dangerous = f"about {high} of the time, " + (f"against {low} for {safer}" if fact["low"] else f"and {safer} never")
    safe = f"about {low} of the time, against {high} for {riskier}"
    if fact["took"]:
        return f"{they} took {_listed(fact['took'])}, so {riskier} is a risk: it melds there {dangerous}."
    if str(move) != f"discard {fact['safer']}":
        return f"{riskier} is riskier: it melds for {opponent} {dangerous}."
    if not fact["low"]:
        blocked = f"{safer} is safe, as each meld with it needs a card from your hand or the pile"
        return f"{blocked}; {riskier} melds for {opponent} about {high} of the time."
    if fact["threw"]:
        return f"{they} threw {_listed(fact['threw'])}, so {safer} is safer: it melds there {safe}."
    return f"{safer} is safer: it melds for {opponent} {safe}."


def _dead(fact: facts.DeadFact) -> str:
    are = "is" if len(fact["cards"]) == 1 else "are"
    return f"{_listed(fact['cards'])} {are} dead, which leaves {_card(fact['card'])} fewer ways to meld."


def _reserve(fact: facts.ReserveFact, move: Move, opponent: str) -> str:
    card = _card(fact["card"])
    risk = (
        f"it melds for {opponent} about {fact['risk']:.0%} of the time"
        if fact["risk"]
        else f"{opponent} cannot meld it"
    )
    if str(move) == f"discard {fact['card']}":
        return f"Spends {card}, which {_doing(fact['rival'])} saves as a safe throw for later: {risk}."
    return f"Saves {card} as a safe throw for later: {risk}."


def _starts(fact: facts.StartsFact) -> str:
    own, rival = counted(fact["count"], "draw"), fact["rival_count"] or "none"
    return f"Leaves {own} that would start a new meld; {_doing(fact['rival'])} leaves {rival}."


def _ending(fact: facts.EndingFact, opponent: str) -> str:
    ending, rival = _ENDINGS[fact["ending"]].format(opponent), _doing(fact["rival"])
    shares = f"about {fact['share']:.0%} of hands, against {fact['rival_share']:.0%}"
    return f"Played out from here, {ending} {shares} after {rival}."


def _price(fact: facts.PriceFact) -> str:
    merit = {
        "deadwood": f"leaves {fact['amount']} less deadwood",
        "outs": f"keeps {counted(fact['amount'], 'more live card')} for melds of any sort",
        "risk": "is safer",
    }[fact["figure"]]
    return f"{capitalised(_doing(fact['rival']))} {merit}, but that counts for less."


def _upcard(fact: facts.UpcardFact, move: Move) -> str:
    card = _card(fact["card"])
    if fact["clashes"]:
        return f"{card} could meld only with cards that do as well or better in another meld."
    if not fact["meld"]:
        return f"{card} makes no meld."
    makes = "makes" if move.action is Action.TAKE else "would make"
    return f"{card} {makes} the meld {' '.join(map(_card, fact['meld']))}."


def _taking(fact: facts.SwapFact | facts.SwapOutsFact) -> str:
    return f"taking {_card(fact['card'])} and throwing {_card(fact['throw'])}"


def _swap(fact: facts.SwapFact) -> str:
    before, after, knock = fact["before"], fact["after"], ", low enough to knock" if fact["can_knock"] else ""
    if fact["is_outweighed"]:
        cut = f"would cut your deadwood from {before} to {after}{knock}"
        return f"{capitalised(_taking(fact))} {cut}, but that counts for less."
    change = f"{'cuts' if after < before else 'raises'} your deadwood from {before} to {after}"
    return f"{capitalised(_taking(fact))} {f'leaves your deadwood at {after}' if after == before else change}{knock}."


def _swap_outs(fact: facts.SwapOutsFact) -> str:
    after, exchange = _draws(fact["after"], fact["goal"]), _exchange(fact["lost"], fact["gained"])
    taking = f"But {_taking(fact)}" if fact["after"] < fact["before"] else capitalised(_taking(fact))
    return f"{taking} leaves {after}, {exchange}; you have {fact['before'] or 'none'} now."


def _draw(fact: facts.DrawFact, move: Move) -> str:
    outs = _named_outs(fact["cards"], fact["goal"])
    if Action.PASS in (move.action, parse_move(fact["rival"]).action):
        return f"Your hand can wait, with {outs}."
    return f"Taking it gives up a draw at {outs}." if move.action is Action.TAKE else f"A draw has {outs}."


def _knock(fact: facts.KnockFact, move: Move) -> str:
    points, chance, deadwood = fact["points"], fact["undercut_chance"], fact["deadwood"]
    if str(move) == f"knock {fact['card']}":
        start = f"Knocks with {deadwood} deadwood"
    else:
        start = f"You could throw {_card(fact['card'])} and knock with {deadwood} deadwood"
    if chance is None:
        return f"{start}."
    risk = "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"about {chance:.0%}"
    gain = f", and otherwise it scores about {points}" if points else ""
    return f"{start}: the risk of an undercut is {risk}{gain}."


def _play_on(fact: facts.PlayOnFact, move: Move, opponent: str) -> str:
    how = (
        "Playing on" if str(move) == f"discard {fact['card']}" else f"Playing on with a throw of {_card(fact['card'])}"
    )
    outs = _named_outs(fact["cards"], fact["goal"])
    if fact["is_better"]:
        return f"{how} is better: it keeps {outs}."
    return f"{how} gives {opponent} another turn, and keeps {outs}."


def _score(fact: facts.ScoreFact, opponent: str) -> str:
    (own, theirs), level, target, prize = fact["scores"], fact["level_score"], fact["target"], fact["prize"]
    now, then = ("knocks", "play on") if fact["knocks"] else ("plays on", "knock")
    return {
        "changes": f"The score decides it: the coach {now} at {own}–{theirs}, but would {then} at {level}–{level}.",
        "within_reach": f"You need only {target - own} to win the {prize}.",
        "gin_wins": f"You need {target - own}, so gin wins the {prize}.",
        "undercut_loses": f"{capitalised(opponent)} needs {target - theirs}, so an undercut loses the {prize}.",
        "none": f"The score, {own}–{theirs}, does not change the choice.",
    }[fact["bearing"]]


def _level_score(fact: facts.LevelScoreFact, opponent: str) -> str:
    (own, theirs), level = fact["needs"], fact["level_score"]
    needs = f"you need {own} and {opponent} needs {theirs}"
    return f"The score matters, as {needs}: at {level}–{level} the coach would prefer {_doing(fact['rival'])}."


def _gin(fact: facts.GinFact, opponent: str) -> str:
    name = "Big Gin" if fact["is_big"] else "gin"
    if fact["card"]:
        card = _card(fact["card"])
        start = f"Leaves {card}, which gives you {name}" if fact["is_missed"] else f"{card} gives you {name}"
    else:
        start = f"Passes up {name}" if fact["is_missed"] else f"Goes {name}"
    if fact["wins"]:
        return f"{start}, and with it the {fact['wins']}."
    twice = "twice " if fact["is_doubled"] else ""
    return f"{start}, worth {counted(fact['bonus'], 'bonus point')} plus {twice}{opponent}’s deadwood."


def _verdict(fact: facts.VerdictFact) -> str:
    rival = _doing(fact["rival"])
    if fact["kind"] == "close":
        return f"There is little between this and {rival}."
    better = f"this to work out better than {rival}" if fact["is_better"] else f"{rival} to work out better"
    return f"A judgement call: the coach expects {better}."


def _sentence(fact: Fact, move: Move, opponent: str) -> str:
    match fact["kind"]:
        case "meld":
            return _meld(fact)
        case "outs":
            return _outs(fact)
        case "deadwood":
            return f"Leaves {fact['deadwood']} deadwood; {_doing(fact['rival'])} leaves {fact['rival_deadwood']}."
        case "safety":
            return _safety(fact, move, opponent)
        case "dead":
            return _dead(fact)
        case "stray":
            return f"No single draw would let you meld {_card(fact['card'])}."
        case "reserve":
            return _reserve(fact, move, opponent)
        case "starts":
            return _starts(fact)
        case "ending":
            return _ending(fact, opponent)
        case "keeps":
            return f"This throw keeps {_named_outs(fact['cards'], fact['goal'])}."
        case "price":
            return _price(fact)
        case "upcard":
            return _upcard(fact, move)
        case "swap":
            return _swap(fact)
        case "swap_outs":
            return _swap_outs(fact)
        case "draw":
            return _draw(fact, move)
        case "knock":
            return _knock(fact, move)
        case "play_on":
            return _play_on(fact, move, opponent)
        case "score":
            return _score(fact, opponent)
        case "level_score":
            return _level_score(fact, opponent)
        case "gin":
            return _gin(fact, opponent)
        case "close" | "judgement":
            return _verdict(fact)
        case "deal":
            return "Deal the next hand."
        case "forced_draw":
            return "Both players passed the upcard, so you must draw."
        case "only_move":
            return "There is no other move."
        case "last_turn":
            return "This is the last turn: without a knock, nobody scores."
        case _:
            assert_never(fact)


def in_words(reasons: Sequence[Fact], move: Move, opponent: str) -> str:
    return _BETWEEN_CARDS.sub("The ", " ".join(_sentence(fact, move, opponent) for fact in reasons))

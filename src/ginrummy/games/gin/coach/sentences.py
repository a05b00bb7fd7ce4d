"""Facts in words, a sentence or two each. Nothing else words a reason."""

import re
from collections.abc import Sequence
from typing import assert_never

from ginrummy.games.card import NAMES, printed
from ginrummy.games.gin.coach import facts
from ginrummy.games.gin.coach.facts import Ending, Fact, Goal
from ginrummy.language.marks import N_
from ginrummy.language.words import capitalised, gettext, listed, ngettext, percent, pgettext
from ginrummy.rules.moves import Action, Move, parse_move

# Translators: each goes in the place `opponent`, as a subject or after a preposition, and a name may stand in for it.
COMPUTER, FRIEND, OPPONENT = N_("the computer"), N_("your friend"), N_("your opponent")
_ENDINGS: dict[Ending, str] = {
    "win": N_("Played out from here, you win about %(share)s of hands, against %(other)s after %(rival)s."),
    "gin": N_("Played out from here, you go gin in about %(share)s of hands, against %(other)s after %(rival)s."),
    "knock": N_(
        "Played out from here, you knock and win in about %(share)s of hands, against %(other)s after %(rival)s."
    ),
    "undercut": N_(
        "Played out from here, you undercut %(opponent)s in about %(share)s of hands, "
        "against %(other)s after %(rival)s."
    ),
    "their_gin": N_(
        "Played out from here, %(opponent)s goes gin in about %(share)s of hands, against %(other)s after %(rival)s."
    ),
    "their_knock": N_(
        "Played out from here, %(opponent)s knocks and wins in about %(share)s of hands, "
        "against %(other)s after %(rival)s."
    ),
    "their_undercut": N_(
        "Played out from here, you are undercut in about %(share)s of hands, against %(other)s after %(rival)s."
    ),
}
_MOST_LISTED = 10
# Two cards with only a full stop between them would read as a list.
_BETWEEN_CARDS = re.compile(r"(?<=[♣♦♥♠]\. )\w\w?[♣♦♥♠]")


def _listed(cards: Sequence[str]) -> str:
    shown = list(map(printed, cards))
    if len(shown) > _MOST_LISTED:
        shown[_MOST_LISTED - 1 :] = [pgettext("cards", "%(count)s more", count=len(shown) - _MOST_LISTED + 1)]
    return listed(shown)


def _laid(meld: Sequence[str]) -> str:
    return " ".join(map(printed, meld))


def _outs_of(cards: Sequence[str], goal: Goal) -> str:
    """For the place `outs`."""
    if not (count := len(cards)):
        none = {
            "meld": N_("no live cards to meld"),
            "knock": N_("no live cards for a knock"),
            "gin": N_("no live cards for gin"),
        }
        return gettext(none[goal])
    named = _listed(cards)
    if goal == "meld":
        return ngettext(
            "%(num)s live card to meld: %(cards)s", "%(num)s live cards to meld: %(cards)s", count, cards=named
        )
    if goal == "knock":
        return ngettext(
            "%(num)s live card for a knock: %(cards)s", "%(num)s live cards for a knock: %(cards)s", count, cards=named
        )
    return ngettext("%(num)s live card for gin: %(cards)s", "%(num)s live cards for gin: %(cards)s", count, cards=named)


def _draws(count: int, goal: Goal) -> str:
    """For the place `draws`. Where cards are then listed as lost, "live cards" would seem to leave the hand."""
    if not count:
        none = {
            "meld": N_("no good draws to meld"),
            "knock": N_("no good draws for a knock"),
            "gin": N_("no good draws for gin"),
        }
        return gettext(none[goal])
    if goal == "meld":
        return ngettext("%(num)s good draw to meld", "%(num)s good draws to meld", count)
    if goal == "knock":
        return ngettext("%(num)s good draw for a knock", "%(num)s good draws for a knock", count)
    return ngettext("%(num)s good draw for gin", "%(num)s good draws for gin", count)


def _doing(move: str) -> str:
    """For the place `rival`."""
    action, card = parse_move(move)
    if card is None:
        # Translators: a move as a noun, for the place `rival`, as are "throwing" and "knocking with".
        doings = {Action.DRAW: N_("drawing"), Action.TAKE: N_("taking from the pile"), Action.PASS: N_("passing")}
        return gettext(doings[action]) if action in doings else gettext("Big Gin")
    text = N_("knocking with %(card)s") if action is Action.KNOCK else N_("throwing %(card)s")
    return gettext(text, card=printed(NAMES[card]))


def _meld(fact: facts.MeldFact) -> str:
    text = (
        N_("Keeps %(meld)s together and leaves %(deadwood)s deadwood; %(rival)s leaves %(other)s.")
        if fact["deadwood"] < fact["rival_deadwood"]
        else N_("Breaks into %(meld)s and leaves %(deadwood)s deadwood; %(rival)s leaves %(other)s.")
    )
    meld, rival = _laid(fact["meld"]), _doing(fact["rival"])
    return gettext(text, meld=meld, deadwood=fact["deadwood"], rival=rival, other=fact["rival_deadwood"])


def _exchange(lost: Sequence[str], gained: Sequence[str]) -> str:
    """For the place `exchange`: which draws the count has lost and gained, the larger part first."""
    is_loss = len(lost) > len(gained)
    most, rest = (lost, gained) if is_loss else (gained, lost)
    count, places = len(most), {"cards": _listed(most), "rest": _listed(rest)}
    if is_loss and rest:
        return ngettext(
            "the lost one being %(cards)s, in exchange for %(rest)s",
            "the lost ones being %(cards)s, in exchange for %(rest)s",
            count,
            **places,
        )
    if rest:
        return ngettext(
            "the extra one being %(cards)s, in exchange for %(rest)s",
            "the extra ones being %(cards)s, in exchange for %(rest)s",
            count,
            **places,
        )
    if is_loss:
        return ngettext("the lost one being %(cards)s", "the lost ones being %(cards)s", count, **places)
    return ngettext("the extra one being %(cards)s", "the extra ones being %(cards)s", count, **places)


def _outs(fact: facts.OutsFact) -> str:
    places = {"draws": _draws(fact["count"], fact["goal"]), "rival": _doing(fact["rival"])}
    if not fact["rival_count"]:
        return gettext("Leaves %(draws)s, %(cards)s; %(rival)s leaves none.", cards=_listed(fact["cards"]), **places)
    if not fact["count"]:
        return ngettext(
            "Leaves %(draws)s; %(rival)s leaves %(num)s good draw: %(cards)s.",
            "Leaves %(draws)s; %(rival)s leaves %(num)s good draws: %(cards)s.",
            fact["rival_count"],
            cards=_listed(fact["cards"]),
            **places,
        )
    is_better = fact["count"] > fact["rival_count"]
    return ngettext(
        "Leaves %(draws)s; %(rival)s leaves %(num)s good draw, %(exchange)s.",
        "Leaves %(draws)s; %(rival)s leaves %(num)s good draws, %(exchange)s.",
        fact["rival_count"],
        exchange=_exchange(fact["cards"], fact["instead"]) if is_better else _exchange(fact["instead"], fact["cards"]),
        **places,
    )


def _safety(fact: facts.SafetyFact, move: Move, opponent: str) -> str:
    if fact["took"] and fact["low"]:
        text = N_(
            "%(opponent)s took %(cards)s, so %(riskier)s is a risk: it melds there about %(high)s of the time, "
            "against %(low)s for %(safer)s."
        )
    elif fact["took"]:
        text = N_(
            "%(opponent)s took %(cards)s, so %(riskier)s is a risk: it melds there about %(high)s of the time, "
            "and %(safer)s never."
        )
    elif str(move) != f"discard {fact['safer']}":
        text = (
            N_(
                "%(riskier)s is riskier: it melds for %(opponent)s about %(high)s of the time, "
                "against %(low)s for %(safer)s."
            )
            if fact["low"]
            else N_(
                "%(riskier)s is riskier: it melds for %(opponent)s about %(high)s of the time, and %(safer)s never."
            )
        )
    elif not fact["low"]:
        text = N_(
            "%(safer)s is safe, as each meld with it needs a card from your hand or the pile; "
            "%(riskier)s melds for %(opponent)s about %(high)s of the time."
        )
    elif fact["threw"]:
        text = N_(
            "%(opponent)s threw %(cards)s, so %(safer)s is safer: it melds there about %(low)s of the time, "
            "against %(high)s for %(riskier)s."
        )
    else:
        text = N_(
            "%(safer)s is safer: it melds for %(opponent)s about %(low)s of the time, against %(high)s for %(riskier)s."
        )
    cards = {"safer": printed(fact["safer"]), "riskier": printed(fact["riskier"])}
    shares = {"low": percent(fact["low"]), "high": percent(fact["high"])}
    return gettext(text, opponent=opponent, cards=_listed(fact["took"] or fact["threw"]), **cards, **shares)


def _dead(fact: facts.DeadFact) -> str:
    return ngettext(
        "%(cards)s is dead, which leaves %(card)s fewer ways to meld.",
        "%(cards)s are dead, which leaves %(card)s fewer ways to meld.",
        len(fact["cards"]),
        cards=_listed(fact["cards"]),
        card=printed(fact["card"]),
    )


def _reserve(fact: facts.ReserveFact, move: Move, opponent: str) -> str:
    if str(move) != f"discard {fact['card']}":
        text = (
            N_("Saves %(card)s as a safe throw for later: it melds for %(opponent)s about %(risk)s of the time.")
            if fact["risk"]
            else N_("Saves %(card)s as a safe throw for later: %(opponent)s cannot meld it.")
        )
    elif fact["risk"]:
        text = N_(
            "Spends %(card)s, which %(rival)s saves as a safe throw for later: "
            "it melds for %(opponent)s about %(risk)s of the time."
        )
    else:
        text = N_("Spends %(card)s, which %(rival)s saves as a safe throw for later: %(opponent)s cannot meld it.")
    card, rival = printed(fact["card"]), _doing(fact["rival"])
    return gettext(text, card=card, rival=rival, opponent=opponent, risk=percent(fact["risk"]))


def _count_or_none(count: int) -> str:
    return str(count) if count else pgettext("good draws", "none")


def _starts(fact: facts.StartsFact) -> str:
    places = {"rival": _doing(fact["rival"]), "other": _count_or_none(fact["rival_count"])}
    if not fact["count"]:
        return gettext("Leaves no draws that would start a new meld; %(rival)s leaves %(other)s.", **places)
    return ngettext(
        "Leaves %(num)s draw that would start a new meld; %(rival)s leaves %(other)s.",
        "Leaves %(num)s draws that would start a new meld; %(rival)s leaves %(other)s.",
        fact["count"],
        **places,
    )


def _ending(fact: facts.EndingFact, opponent: str) -> str:
    shares = {"share": percent(fact["share"]), "other": percent(fact["rival_share"])}
    return gettext(_ENDINGS[fact["ending"]], opponent=opponent, rival=_doing(fact["rival"]), **shares)


def _price(fact: facts.PriceFact) -> str:
    rival, amount = _doing(fact["rival"]), fact["amount"]
    if fact["figure"] == "deadwood":
        return gettext(
            "%(rival)s leaves %(amount)s less deadwood, but that counts for less.", rival=rival, amount=amount
        )
    if fact["figure"] == "risk":
        return gettext("%(rival)s is safer, but that counts for less.", rival=rival)
    return ngettext(
        "%(rival)s keeps %(num)s more live card for melds of any sort, but that counts for less.",
        "%(rival)s keeps %(num)s more live cards for melds of any sort, but that counts for less.",
        amount,
        rival=rival,
    )


def _upcard(fact: facts.UpcardFact, move: Move) -> str:
    if fact["clashes"]:
        text = N_("%(card)s could meld only with cards that do as well or better in another meld.")
    elif not fact["meld"]:
        text = N_("%(card)s makes no meld.")
    elif move.action is Action.TAKE:
        text = N_("%(card)s makes the meld %(meld)s.")
    else:
        text = N_("%(card)s would make the meld %(meld)s.")
    return gettext(text, card=printed(fact["card"]), meld=_laid(fact["meld"]))


def _swapping(fact: facts.SwapFact | facts.SwapOutsFact) -> str:
    # Translators: a noun, for the place `swap`.
    return gettext("taking %(card)s and throwing %(throw)s", card=printed(fact["card"]), throw=printed(fact["throw"]))


def _swap(fact: facts.SwapFact) -> str:
    before, after = fact["before"], fact["after"]
    if fact["is_outweighed"]:
        plain = N_("%(swap)s would cut your deadwood from %(before)s to %(after)s, but that counts for less.")
        low = N_(
            "%(swap)s would cut your deadwood from %(before)s to %(after)s, low enough to knock, "
            "but that counts for less."
        )
    elif after == before:
        plain = N_("%(swap)s leaves your deadwood at %(after)s.")
        low = N_("%(swap)s leaves your deadwood at %(after)s, low enough to knock.")
    elif after < before:
        plain = N_("%(swap)s cuts your deadwood from %(before)s to %(after)s.")
        low = N_("%(swap)s cuts your deadwood from %(before)s to %(after)s, low enough to knock.")
    else:
        plain = N_("%(swap)s raises your deadwood from %(before)s to %(after)s.")
        low = N_("%(swap)s raises your deadwood from %(before)s to %(after)s, low enough to knock.")
    return gettext(low if fact["can_knock"] else plain, swap=_swapping(fact), before=before, after=after)


def _swap_outs(fact: facts.SwapOutsFact) -> str:
    text = (
        N_("But %(swap)s leaves %(draws)s, %(exchange)s; you have %(before)s now.")
        if fact["after"] < fact["before"]
        else N_("%(swap)s leaves %(draws)s, %(exchange)s; you have %(before)s now.")
    )
    draws, exchange = _draws(fact["after"], fact["goal"]), _exchange(fact["lost"], fact["gained"])
    return gettext(text, swap=_swapping(fact), draws=draws, exchange=exchange, before=_count_or_none(fact["before"]))


def _draw(fact: facts.DrawFact, move: Move) -> str:
    if Action.PASS in (move.action, parse_move(fact["rival"]).action):
        text = N_("Your hand can wait, with %(outs)s.")
    else:
        text = (
            N_("Taking it gives up a draw at %(outs)s.") if move.action is Action.TAKE else N_("A draw has %(outs)s.")
        )
    return gettext(text, outs=_outs_of(fact["cards"], fact["goal"]))


def _about(chance: float) -> str:
    if chance < 0.01:
        return gettext("under %(percent)s", percent=percent(0.01))
    if chance > 0.99:
        return gettext("over %(percent)s", percent=percent(0.99))
    return gettext("about %(percent)s", percent=percent(chance))


def _knock(fact: facts.KnockFact, move: Move) -> str:
    chance = fact["undercut_chance"]
    if chance is None:
        made = N_("Knocks with %(deadwood)s deadwood.")
        missed = N_("You could throw %(card)s and knock with %(deadwood)s deadwood.")
    elif fact["points"]:
        made = N_(
            "Knocks with %(deadwood)s deadwood: the risk of an undercut is %(risk)s, "
            "and otherwise it scores about %(points)s."
        )
        missed = N_(
            "You could throw %(card)s and knock with %(deadwood)s deadwood: the risk of an undercut is %(risk)s, "
            "and otherwise it scores about %(points)s."
        )
    else:
        made = N_("Knocks with %(deadwood)s deadwood: the risk of an undercut is %(risk)s.")
        missed = N_(
            "You could throw %(card)s and knock with %(deadwood)s deadwood: the risk of an undercut is %(risk)s."
        )
    text, card = made if str(move) == f"knock {fact['card']}" else missed, printed(fact["card"])
    return gettext(text, card=card, deadwood=fact["deadwood"], risk=_about(chance or 0), points=fact["points"])


def _play_on(fact: facts.PlayOnFact, move: Move, opponent: str) -> str:
    if fact["is_better"]:
        made = N_("Playing on is better: it keeps %(outs)s.")
        missed = N_("Playing on with a throw of %(card)s is better: it keeps %(outs)s.")
    else:
        made = N_("Playing on gives %(opponent)s another turn, and keeps %(outs)s.")
        missed = N_("Playing on with a throw of %(card)s gives %(opponent)s another turn, and keeps %(outs)s.")
    text = made if str(move) == f"discard {fact['card']}" else missed
    return gettext(text, card=printed(fact["card"]), opponent=opponent, outs=_outs_of(fact["cards"], fact["goal"]))


def prize_named(prize: facts.Prize) -> str:
    """For the place `prize`."""
    return (
        pgettext("to win", "the match")
        if prize == "match"
        else pgettext("to win, one of Hollywood's three", "the game")
    )


def _score(fact: facts.ScoreFact, opponent: str) -> str:
    (own, theirs), target = fact["scores"], fact["target"]
    text = {
        "changes": N_(
            "The score decides it: the coach knocks at %(own)s–%(theirs)s, but would play on at %(level)s–%(level)s."
        )
        if fact["knocks"]
        else N_(
            "The score decides it: the coach plays on at %(own)s–%(theirs)s, but would knock at %(level)s–%(level)s."
        ),
        "within_reach": N_("You need only %(need)s to win %(prize)s."),
        "gin_wins": N_("You need %(need)s, so gin wins %(prize)s."),
        "undercut_loses": N_("%(opponent)s needs %(their_need)s, so an undercut loses %(prize)s."),
        "none": N_("The score, %(own)s–%(theirs)s, does not change the choice."),
    }[fact["bearing"]]
    scores = {"own": own, "theirs": theirs, "need": target - own, "their_need": target - theirs}
    return gettext(text, opponent=opponent, prize=prize_named(fact["prize"]), level=fact["level_score"], **scores)


def _level_score(fact: facts.LevelScoreFact, opponent: str) -> str:
    return gettext(
        "The score matters, as you need %(need)s and %(opponent)s needs %(their_need)s: "
        "at %(level)s–%(level)s the coach would prefer %(rival)s.",
        need=fact["needs"][0],
        their_need=fact["needs"][1],
        opponent=opponent,
        level=fact["level_score"],
        rival=_doing(fact["rival"]),
    )


def _gin_worth(fact: facts.GinFact, opponent: str) -> str:
    """For the place `worth`."""
    if not fact["bonus"]:
        text = (
            N_("no bonus points plus twice %(opponent)s’s deadwood")
            if fact["is_doubled"]
            else N_("no bonus points plus %(opponent)s’s deadwood")
        )
        return gettext(text, opponent=opponent)
    if fact["is_doubled"]:
        return ngettext(
            "%(num)s bonus point plus twice %(opponent)s’s deadwood",
            "%(num)s bonus points plus twice %(opponent)s’s deadwood",
            fact["bonus"],
            opponent=opponent,
        )
    return ngettext(
        "%(num)s bonus point plus %(opponent)s’s deadwood",
        "%(num)s bonus points plus %(opponent)s’s deadwood",
        fact["bonus"],
        opponent=opponent,
    )


def _gin(fact: facts.GinFact, opponent: str) -> str:
    if fact["card"] and fact["is_missed"]:
        wins = N_("Leaves %(card)s, which would give you %(gin)s, and with it %(prize)s.")
        scores = N_("Leaves %(card)s, which would give you %(gin)s, worth %(worth)s.")
    elif fact["card"]:
        wins, scores = (
            N_("%(card)s gives you %(gin)s, and with it %(prize)s."),
            N_("%(card)s gives you %(gin)s, worth %(worth)s."),
        )
    elif fact["is_missed"]:
        wins, scores = N_("Passes up %(gin)s, and with it %(prize)s."), N_("Passes up %(gin)s, worth %(worth)s.")
    else:
        wins, scores = N_("Goes %(gin)s, and with it %(prize)s."), N_("Goes %(gin)s, worth %(worth)s.")
    places = {"card": printed(fact["card"] or ""), "gin": gettext("Big Gin") if fact["is_big"] else gettext("gin")}
    if fact["wins"]:
        return gettext(wins, prize=prize_named(fact["wins"]), **places)
    return gettext(scores, worth=_gin_worth(fact, opponent), **places)


def _verdict(fact: facts.VerdictFact) -> str:
    if fact["kind"] == "close":
        text = N_("There is little between this and %(rival)s.")
    elif fact["is_better"]:
        text = N_("A judgement call: the coach expects this to work out better than %(rival)s.")
    else:
        text = N_("A judgement call: the coach expects %(rival)s to work out better.")
    return gettext(text, rival=_doing(fact["rival"]))


def _sentence(fact: Fact, move: Move, opponent: str) -> str:
    match fact["kind"]:
        case "meld":
            return _meld(fact)
        case "outs":
            return _outs(fact)
        case "deadwood":
            counts = {"deadwood": fact["deadwood"], "other": fact["rival_deadwood"]}
            return gettext(
                "Leaves %(deadwood)s deadwood; %(rival)s leaves %(other)s.", rival=_doing(fact["rival"]), **counts
            )
        case "safety":
            return _safety(fact, move, opponent)
        case "dead":
            return _dead(fact)
        case "stray":
            return gettext("No single draw would let you meld %(card)s.", card=printed(fact["card"]))
        case "reserve":
            return _reserve(fact, move, opponent)
        case "starts":
            return _starts(fact)
        case "ending":
            return _ending(fact, opponent)
        case "keeps":
            return gettext("This throw keeps %(outs)s.", outs=_outs_of(fact["cards"], fact["goal"]))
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
            return gettext("Deal the next hand.")
        case "forced_draw":
            return gettext("Both players passed the upcard, so you must draw.")
        case "only_move":
            return gettext("There is no other move.")
        case "last_turn":
            return gettext("This is the last turn: without a knock, nobody scores.")
        case _:
            assert_never(fact)


def in_words(reasons: Sequence[Fact], move: Move, opponent: str) -> str:
    text = " ".join(capitalised(_sentence(fact, move, gettext(opponent))) for fact in reasons)
    # Translators: a card at the start of a sentence, when the one before ends with a card.
    return _BETWEEN_CARDS.sub(lambda card: gettext("The %(card)s", card=card[0]), text)

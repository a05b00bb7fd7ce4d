"""Each fact as one sentence. Nothing else words a reason."""

from ginrummy.games.chinchon.pack import JOKER
from ginrummy.games.chinchon.wire import ChinchonFact as Fact
from ginrummy.games.chinchon.wire import FactKind
from ginrummy.language.marks import N_
from ginrummy.language.words import capitalised, gettext, listed, ngettext, pgettext

LESSONS = {
    "take": N_("Take from the pile less often. Taking a card that was better left cost you most."),
    "draw": N_("Look at the pile before you draw. Leaving a card that was worth taking cost you most."),
    "close": N_("Do not close just because you can. Closing where playing on was better cost you most."),
    "which-close": N_("Choose the card that you close with. Closing with the wrong one cost you most."),
    "playing-on": N_("Close while it pays. Playing on where a close was better cost you most."),
    "melds": N_("Keep your melds together. Throwing a card that was of use in one cost you most."),
    "safety": N_("Watch what your opponent takes. Throwing cards that fit their hand cost you most."),
    "outs": N_("Count your live cards before you throw. Keeping too few ways to meld cost you most."),
    "loose": N_("Shed high cards sooner. Keeping more loose points than you needed cost you most."),
    "judgement": N_("Weigh your throws again. Throwing a card that the coach would have kept cost you most."),
}
_PLAIN: dict[FactKind, str] = {
    "wild": N_("%(card)s is wild."),
    "no-meld": N_("%(card)s would put no more cards in melds."),
    "lets-close": N_("Taking it lets you close."),
    "breaks": N_("%(card)s comes out of a meld."),
    "throws-wild": N_("That gives away a wild card."),
    "feeds": N_("%(card)s melds with cards that your opponent is known to hold."),
    "safe": N_("%(card)s is safe: your opponent cannot hold the cards to meld it."),
    "closes": N_("Closes the hand, and adds %(points)s to your score."),
    "all-melded": N_("All seven cards are melded: that takes 10 off your score, and nothing can be laid off."),
    "wild-run": N_("A run of seven with a wild card takes 25 off your score."),
    "chinchon": N_("A run of seven is chinchón, and wins the match."),
    "near-limit": N_("Your opponent goes over the limit, and loses, with %(points)s or more loose."),
    "judgement": N_("A judgement call: the coach would rather throw %(card)s."),
}
_MOST_NAMED = 3


def suit_named(card: str) -> str:
    return {
        "O": pgettext("Spanish suit", "coins"),
        "C": pgettext("Spanish suit", "cups"),
        "E": pgettext("Spanish suit", "swords"),
        "B": pgettext("Spanish suit", "clubs"),
    }[card[-1]]


def card_named(card: str) -> str:
    """With its article."""
    if card == JOKER:
        return gettext("a joker")
    named = {"1": N_("the ace of %(suit)s"), "10": N_("the sota of %(suit)s")}
    named |= {"11": N_("the caballo of %(suit)s"), "12": N_("the rey of %(suit)s")}
    text = named.get(card[:-1], N_("the %(number)s of %(suit)s"))
    return gettext(text, number=card[:-1], suit=suit_named(card))


def _listed(cards: list[str]) -> str:
    return listed(list(map(card_named, cards)))


def _swap(before: int, after: int) -> str:
    if after < before:
        return gettext("Taking it can cut your loose points from %(before)s to %(after)s.", before=before, after=after)
    return gettext(
        "Taking it would leave at least %(after)s loose, and you have %(before)s now.", before=before, after=after
    )


def _leaves(points: int, outs: int) -> str:
    if not outs:
        return gettext("Leaves %(points)s loose, and no live card that would meld.", points=points)
    return ngettext(
        "Leaves %(points)s loose, and %(num)s live card that would meld.",
        "Leaves %(points)s loose, and %(num)s live cards that would meld.",
        outs,
        points=points,
    )


def _draw_outs(outs: int, live: int) -> str:
    if not outs:
        return gettext("No card that may be in the stock would meld.")
    return ngettext(
        "%(num)s card of the %(live)s that may be in the stock would meld.",
        "%(num)s cards of the %(live)s that may be in the stock would meld.",
        outs,
        live=live,
    )


def _plays_on(outs: list[str]) -> str:
    if not outs:
        return gettext("Plays on, though you could close.")
    if len(outs) <= _MOST_NAMED:
        return gettext(
            "Plays on instead of closing, hoping to meld all seven with %(cards)s.",
            cards=listed(list(map(card_named, outs)), "or"),
        )
    return ngettext(
        "Plays on instead of closing: %(num)s live card would meld all seven.",
        "Plays on instead of closing: %(num)s live cards would meld all seven.",
        len(outs),
    )


def _sentence(fact: Fact) -> str:
    card, cards = card_named(fact["card"]) if "card" in fact else "", fact.get("cards", [])
    match fact["kind"]:
        case "melds":
            others = [each for each in cards if each != fact["card"]]
            return gettext("%(card)s melds with %(cards)s.", card=card, cards=_listed(others))
        case "fits":
            return gettext(
                "%(card)s could meld with %(cards)s in your opponent’s hand.", card=card, cards=_listed(cards)
            )
        case "swap":
            return _swap(fact["before"], fact["points"])
        case "draw-outs":
            return _draw_outs(len(cards), fact["count"])
        case "leaves":
            return _leaves(fact["points"], len(cards))
        case "plays-on":
            return _plays_on(cards)
        case kind:
            return gettext(_PLAIN[kind], card=card, points=fact.get("points"))


def sentence(fact: Fact) -> str:
    return capitalised(_sentence(fact))

"""Each fact as one sentence. Nothing else words a reason."""

from ginrummy.games.canasta.wire import CanastaFact as Fact
from ginrummy.games.canasta.wire import FactKind
from ginrummy.games.card import printed
from ginrummy.language.marks import N_
from ginrummy.language.words import gettext, ngettext, number, pgettext

LESSONS = {
    "take": N_("Be choosier about the pile. Taking one that was better left cost you most."),
    "draw": N_("Look at the pile before you pass it by. Leaving one that was worth taking cost you most."),
    "meld": N_("Keep more in your hand. Melding cards that were better held back cost you most."),
    "which-meld": N_("Choose which cards to lay. Melding the wrong ones cost you most."),
    "holding": N_("Meld while it pays. Holding back cards that were better laid cost you most."),
    "going-out": N_("Look at the score before you go out. Ending a hand too soon cost you most."),
    "playing-on": N_("Go out while it pays. Playing on where you could have ended the hand cost you most."),
    "safety": N_("Watch what your opponent melds and takes. Throwing cards that they could use cost you most."),
    "throw": N_("Weigh your throws again. Throwing a card that the coach would have kept cost you most."),
}
_PLAIN: dict[FactKind, str] = {
    "no-take": N_("You cannot take the pile."),
    "passes": N_("Passing ends the hand."),
    "opens": N_("Opens with %(points)s points."),
    "lays": N_("Puts %(points)s points on the table."),
    "natural": N_("Makes a natural canasta of %(rank)s, for 500."),
    "mixed": N_("Makes a mixed canasta of %(rank)s, for 300."),
    "spoils": N_("A wild card cuts your canasta of %(rank)s from 500 to 300."),
    "keeps-pair": N_("Keeps a pair of %(rank)s back for the frozen pile."),
    "spends-pair": N_("Leaves you no pair of %(rank)s to take the frozen pile with."),
    "score": N_("You would have %(points)s, and your opponent %(theirs)s less the cards in their hand."),
    "blocks": N_("A black three blocks the pile for one turn."),
    "wild": N_("A wild card blocks the pile for one turn, but it is frozen already."),
    "safe": N_("%(card)s is safe: your opponent cannot hold the cards to take it."),
    "thrown": N_("Your opponent threw one of the %(rank)s lately."),
    "passed": N_("Your opponent left one of the %(rank)s on the pile lately."),
    "own-meld": N_("%(card)s is of a rank that you have melded."),
    "breaks-pair": N_("It breaks up your pair of %(rank)s."),
    "plays-on": N_("Plays on, though you could go out."),
    "holds-back": N_("Keeps back cards that you could meld."),
}


def _rank_named(rank: str) -> str:
    return {
        "A": pgettext("rank", "aces"),
        "K": pgettext("rank", "kings"),
        "Q": pgettext("rank", "queens"),
        "J": pgettext("rank", "jacks"),
        "T": pgettext("rank", "tens"),
        "9": pgettext("rank", "nines"),
        "8": pgettext("rank", "eights"),
        "7": pgettext("rank", "sevens"),
        "6": pgettext("rank", "sixes"),
        "5": pgettext("rank", "fives"),
        "4": pgettext("rank", "fours"),
    }.get(rank, "")


def sentence(fact: Fact) -> str:
    card, rank, count = printed(fact.get("card", "")), _rank_named(fact.get("rank", "")), fact.get("count", 0)
    match fact["kind"]:
        case "takes":
            return ngettext("Takes a pile of %(num)s card.", "Takes a pile of %(num)s cards.", count)
        case "fits":
            return ngettext(
                "%(num)s card under the top one is wild, or matches a meld of yours.",
                "%(num)s cards under the top one are wild, or match your melds.",
                count,
            )
        case "leaves-pile":
            return ngettext(
                "Leaves a pile of %(num)s card that you could take.",
                "Leaves a pile of %(num)s cards that you could take.",
                count,
            )
        case "draws":
            return ngettext("The stock has %(num)s card.", "The stock has %(num)s cards.", count)
        case "spends-wilds":
            return ngettext("Uses %(num)s wild card.", "Uses %(num)s wild cards.", count)
        case "goes-out":
            return ngettext(
                "You go out while your opponent holds %(num)s card.",
                "You go out while your opponent holds %(num)s cards.",
                count,
            )
        case "freezes":
            return ngettext(
                "Freezes a pile of %(num)s card: only a natural pair will take it.",
                "Freezes a pile of %(num)s cards: only a natural pair will take it.",
                count,
            )
        case "feeds-meld":
            return ngettext(
                "%(card)s matches your opponent’s meld, and tops an unfrozen pile of %(num)s card.",
                "%(card)s matches your opponent’s meld, and tops an unfrozen pile of %(num)s cards.",
                count,
                card=card,
            )
        case "feeds-pair":
            return ngettext(
                "Your opponent is known to hold a pair of %(rank)s, and the pile would have %(num)s card.",
                "Your opponent is known to hold a pair of %(rank)s, and the pile would have %(num)s cards.",
                count,
                rank=rank,
            )
        case "one-known":
            return ngettext(
                "Your opponent is known to hold one of the %(rank)s, and %(num)s more is unseen.",
                "Your opponent is known to hold one of the %(rank)s, and %(num)s more are unseen.",
                count,
                rank=rank,
            )
        case "unseen":
            return ngettext(
                "%(num)s of the %(rank)s is still unseen.",
                "%(num)s of the %(rank)s are still unseen.",
                count,
                rank=rank,
            )
        case kind:
            points, theirs = number(fact.get("points", 0)), number(fact.get("theirs", 0))
            return gettext(_PLAIN[kind], card=card, rank=rank, points=points, theirs=theirs)

"""Each fact as one sentence. Nothing else words a reason."""

from ginrummy.games.remi.tiles import printed
from ginrummy.games.remi.wire import FactKind
from ginrummy.games.remi.wire import RemiFact as Fact
from ginrummy.language.marks import N_
from ginrummy.language.words import gettext, ngettext, number

LESSONS = {
    "draw": N_("Read the whole row before you draw. Leaving a tile that was worth taking cost you most."),
    "take": N_("Count what comes with a tile. Taking from the wrong place, or when a draw was better, cost you most."),
    "joker": N_("Think before you spend a joker. Laying one that was better kept cost you most."),
    "laying": N_("Keep more on your rack. Laying tiles that were better held back cost you most."),
    "which-meld": N_("Choose which tiles to lay. Laying the wrong ones cost you most."),
    "holding": N_("Lay while it pays. Holding back tiles that were better laid cost you most."),
    "safety": N_("Remember what your opponent took from the row. Throwing tiles that they could use cost you most."),
    "throw": N_("Weigh your throws again. Throwing a tile that the coach would have kept cost you most."),
}
_PLAIN: dict[FactKind, str] = {
    "no-take": N_("You can take nothing from the row."),
    "leaves": N_("Leaves %(card)s, which you could take."),
    "outs": N_("Unseen tiles that would fit a meld: %(count)s of %(among)s."),
    "takes": N_("Takes the last tile, %(card)s, and nothing comes with it."),
    "useless": N_("Nothing that comes with it fits a meld yet."),
    "swaps": N_("%(card)s frees a joker for a new meld."),
    "opens": N_("Opens with melds worth %(points)s."),
    "lays": N_("Puts %(points)s points on the table."),
    "last-tile": N_("Leaves one tile, so your throw goes out."),
    "last-joker": N_("Leaves only a joker, so your throw goes out and doubles your score."),
    "spends-joker": N_("Leaves you no joker to go out with."),
    "short-rack": N_("After your throw, you will have too few tiles to take an earlier one from the row."),
    "twin": N_("You hold %(card)s twice."),
    "breaks-meld": N_("%(card)s is part of a meld on your rack."),
    "lonely": N_("%(card)s has no neighbour on your rack."),
    "fits-table": N_("%(card)s fits a meld on the table."),
    "sheds": N_("Takes %(points)s points off your rack."),
    "dead": N_("The first tile of the row can never be taken."),
    "too-few": N_("Your opponent holds too few tiles to take it."),
    "feeds": N_("Your opponent is known to hold tiles that make a meld with %(card)s."),
    "safe": N_("Your opponent cannot make a meld with %(card)s now, unless they have a joker."),
    "thrown": N_("Your opponent threw %(card)s lately."),
    "throws-joker": N_("Throws away a joker, which scores 50 in a meld."),
    "waits": N_("Waits, though you could open."),
    "holds-back": N_("Keeps back melds of %(points)s points."),
    "keeps-joker": N_("Keeps a joker: thrown last, it doubles your score, but left on your rack it costs 50."),
    "goes-out": N_("You go out, and score %(points)s for the hand."),
    "doubles": N_("You go out with a joker, which doubles your score for the hand to %(points)s."),
    "ends": N_("The stock is empty, so the hand ends, and you score %(points)s."),
}


def sentence(fact: Fact) -> str:
    card, count = printed(fact.get("card", "")), fact.get("count", 0)
    match fact["kind"]:
        case "takes-more":
            return ngettext(
                "Takes %(card)s, and %(num)s tile comes with it.",
                "Takes %(card)s, and %(num)s tiles come with it.",
                count,
                card=card,
            )
        case "useful":
            return ngettext(
                "%(num)s tile that comes with it fits a meld, on the table or on your rack.",
                "%(num)s tiles that come with it fit melds, on the table or on your rack.",
                count,
            )
        case "neighbours":
            return ngettext(
                "%(card)s has %(num)s neighbour on your rack.",
                "%(card)s has %(num)s neighbours on your rack.",
                count,
                card=card,
            )
        case kind:
            points = number(fact.get("points", 0))
            return gettext(_PLAIN[kind], card=card, points=points, count=count, among=fact.get("among", 0))

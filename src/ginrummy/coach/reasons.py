"""One plain sentence for a move, made from the numbers that Master weighed. A live card is one not yet seen."""

from ginrummy.coach.grades import gin_bonus_of, wins_the_match
from ginrummy.engine.analysis import Analysis, Option
from ginrummy.engine.bitboards import run_neighbours, same_rank
from ginrummy.rules.card import NAMES, PACK, Card, Cards, each, mask
from ginrummy.rules.hand import LAST_STOCK
from ginrummy.rules.moves import Action
from ginrummy.rules.seats import Seat
from ginrummy.rules.solver import deadwood, loose_cards, run_cards, set_cards
from ginrummy.rules.view import View

_SIGNS = str.maketrans({"T": "10", "C": "♣", "D": "♦", "H": "♥", "S": "♠"})
_SAFE, _RISKY = 0.1, 0.2  # chances that a card melds for the computer
_CLEARLY_RISKIER = 0.08


def card_text(card: Card) -> str:
    return NAMES[card].translate(_SIGNS)


def _live(cards: Cards) -> str:
    count = cards.bit_count()
    return f"{count or 'no'} live card{'' if count == 1 else 's'}"


def _outs(option: Option) -> str:
    if option.gin_outs:
        return f"{_live(option.gin_outs)} for gin"
    return f"{_live(option.meld_outs)} that would meld"


def _melded_count(hand: Cards) -> int:
    return (hand ^ loose_cards(hand)).bit_count()


class Explainer:
    """Reasons for the moves of one position."""

    def __init__(self, view: View, analysis: Analysis, opponent: str) -> None:
        self._opponent = opponent
        self._view, self._analysis, self._best, self._pile = view, analysis, analysis.best, view.pile
        self._taken, self._thrown = their_known_cards(view), 0
        for by, action, card in view.events:
            if by is Seat.OPPONENT and action is Action.DISCARD and card is not None:
                self._thrown |= 1 << card

    def reason(self, option: Option) -> str:
        action, card = option.move
        if gin_bonus_of(option, self._view) is not None:
            return self._gin(option)
        if gin_bonus_of(self._best, self._view) is not None:
            wins = " that wins the match" if wins_the_match(self._best, self._view) else ""
            return f"Passes up a gin{wins}."
        if card is None:
            return self._take(option) if action is Action.TAKE else self._leave(option)
        return self._knock(option) if action is Action.KNOCK else self._discard(option, card)

    def _gin(self, option: Option) -> str:
        name = "Big Gin" if (option.then or option.move).action is Action.BIG_GIN else "gin"
        start = f"{card_text(self._pile[-1])} gives you {name}" if option.then else f"Goes {name}"
        if wins_the_match(option, self._view):
            return f"{start}, which wins the match."
        doubled = "twice " if self._view.multiplier > 1 else ""
        return f"{start}, for {gin_bonus_of(option, self._view)} points plus {doubled}{self._opponent}’s deadwood."

    def _take(self, option: Option) -> str:
        top, before = self._pile[-1], deadwood(self._view.cards)
        melds = (option.kept ^ loose_cards(option.kept)) >> top & 1
        if option.then and option.then.action is Action.KNOCK:
            return f"{card_text(top)} lets you knock with {option.deadwood}; {self._their_deadwood()}."
        change = f"your deadwood goes from {before} to {option.deadwood}"
        if option.deadwood == before:
            change = f"your deadwood stays at {before}"
        if option is self._best:
            return f"{card_text(top)} {'melds, and' if melds else 'makes no meld yet;'} {change}."
        draw = f"a draw has {_outs(self._best)}" if self._best.meld_outs else "you give up a draw"
        return f"{card_text(top)} {'melds' if melds else 'makes no meld'} and {change}, but {draw}."

    def _leave(self, option: Option) -> str:
        top = self._pile[-1]
        take = next((other for other in self._analysis.options if other.then), None)
        if take is None:
            return "Both players passed the upcard, so you must draw."
        if take is self._best:
            if take.deadwood < option.deadwood:
                return (
                    f"Leaves {card_text(top)}, which would cut your deadwood from {option.deadwood} to {take.deadwood}."
                )
            return f"Leaves {card_text(top)}, with which you would have {_outs(take)}."
        melds = (take.kept ^ loose_cards(take.kept)) >> top & 1
        effect = "would meld, but helps less than a draw" if melds else "makes no meld"
        return f"{card_text(top)} {effect}; you have {_outs(option)}."

    def _their_deadwood(self) -> str:
        return f"{self._opponent} probably holds about {round(self._analysis.their_deadwood)}"

    def _knock(self, option: Option) -> str:
        best, start = self._best, f"Knocks with {option.deadwood}"
        if best.move.action is Action.KNOCK and best.move.card is not None and best.deadwood < option.deadwood:
            return f"{start}, when throwing {card_text(best.move.card)} would knock with {best.deadwood}."
        if best.move.action is Action.KNOCK:
            return f"{start}; {self._their_deadwood()}."
        if best.gin_outs:
            return f"{start} against about {round(self._analysis.their_deadwood)}, and gives up {_outs(best)}."
        return f"{start} and risks an undercut; {self._their_deadwood()}."

    def _discard(self, option: Option, card: Card) -> str:
        best, best_card = self._best, self._best.move.card
        if best.move.action is Action.KNOCK:
            return f"Plays on when you could knock with {best.deadwood}; {self._their_deadwood()}."
        if self._view.stock == LAST_STOCK:
            return "Ends the hand with no score, since the stock has run out."
        if option is not best and best_card is not None and (shortfall := self._shortfall(option, card, best_card)):
            return shortfall
        return f"Keeps {_outs(option)}, with {option.deadwood} deadwood; {self._safety(card)}."

    def _shortfall(self, option: Option, card: Card, best_card: Card) -> str | None:
        """The plainest way in which a throw is worse than the best one."""
        best, instead = self._best, f"throwing {card_text(best_card)}"
        if _melded_count(option.kept) < _melded_count(best.kept) and option.deadwood > best.deadwood:
            return f"Gives up a melded card and leaves {option.deadwood} deadwood; {instead} leaves {best.deadwood}."
        if option.gin_outs.bit_count() < best.gin_outs.bit_count():
            return f"Keeps {_live(option.gin_outs)} for gin; {instead} keeps {best.gin_outs.bit_count()}."
        risk, least_risk = self._risk(card), self._risk(best_card)
        fewer_outs = best.meld_outs.bit_count() - option.meld_outs.bit_count()
        if risk - least_risk >= _CLEARLY_RISKIER * max(fewer_outs, 1):
            melds = f"{risk:.0%} that {card_text(card)} melds for {self._opponent}"
            return f"Riskier: the chance is {melds}, {least_risk:.0%} for {card_text(best_card)}."
        if fewer_outs > 0:
            return f"Keeps {_live(option.meld_outs)} that would meld; {instead} keeps {best.meld_outs.bit_count()}."
        if option.deadwood > best.deadwood:
            return f"Leaves {option.deadwood} deadwood; {instead} leaves {best.deadwood}."
        return None

    def _risk(self, card: Card) -> float:
        return float(self._analysis.belief[card]["melds"]) if self._could_meld(card) else 0.0

    def _could_meld(self, card: Card) -> bool:
        possible = PACK & ~self._view.cards & ~mask(self._pile) | 1 << card
        return bool((run_cards(possible) | set_cards(possible)) >> card & 1)

    def _safety(self, card: Card) -> str:
        name, risk = card_text(card), self._risk(card)
        if not self._could_meld(card):
            return f"{name} cannot meld for {self._opponent}"
        if risk < _SAFE and (thrown := each(self._thrown & same_rank(card) & ~(1 << card))):
            return f"{self._opponent} threw {card_text(thrown[0])}, so {name} is fairly safe"
        near = same_rank(card) | run_neighbours(1 << card)
        if risk > _RISKY and (taken := each(self._taken & near)):
            return f"{self._opponent} took {card_text(taken[0])}, so {name} is a risk ({risk:.0%})"
        return f"{name} melds for {self._opponent} {max(risk, 0.01):.0%} of the time"


def their_known_cards(view: View) -> Cards:
    """What the opponent took from the pile and still holds."""
    known = 0
    for by, action, card in view.events:
        if by is Seat.OPPONENT and card is not None:
            known = known | 1 << card if action is Action.TAKE else known & ~(1 << card)
    return known

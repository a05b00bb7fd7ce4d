"""From a position as a person gives it to a view, or to the reason why no real table could look like that."""

from typing import NamedTuple

from ginrummy.games.card import NAMES, PACK, Card, Cards, card_value, each, mask, printed
from ginrummy.games.errors import MalformedError
from ginrummy.games.gin.coach.knowledge import within
from ginrummy.games.gin.position import History, Position
from ginrummy.games.seats import Seat
from ginrummy.language.marks import cause_of, term, why
from ginrummy.play.errors import InvalidError
from ginrummy.play.gin.board.order_of_play import Table, order_of_play
from ginrummy.rules import Rules, parse_card
from ginrummy.rules.hand import FULL_STOCK, LAST_STOCK, UPCARD_POSITION, Hand, Phase
from ginrummy.rules.moves import Action, Event
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.solver import loose_cards
from ginrummy.rules.view import View
from ginrummy.rules.view_check import check_view
from ginrummy.rules.view_reader import read_view

_HAND, _PILE, _TOOK = term("in your hand"), term("in the pile"), term("among the cards that the opponent took")


class SetUp(NamedTuple):
    view: View
    filled_in: tuple[Card, ...] = ()  # put in the pile for those that were not named


def _printed(card: Card) -> str:
    return printed(NAMES[card])


def _one(name: str | None) -> Card | None:
    return None if name is None else parse_card(name)


def _named_twice(card: str, first: str, second: str) -> str:
    if first == second:
        return why("card-twice", "%(card)s is %(place)s twice, and a pack has only one.", card=card, place=first)
    return why(
        "card-twice",
        "%(card)s is both %(first)s and %(second)s, and a pack has only one.",
        card=card,
        first=first,
        second=second,
    )


def _placed(position: Position) -> tuple[Cards, list[Card], list[Card]]:
    """The hand, the pile and what the opponent took."""
    named = {_HAND: position["hand"], _PILE: position.get("pile", []), _TOOK: position.get("opponent_took", [])}
    places: dict[Card, str] = {}
    for place, names in named.items():
        for card in map(parse_card, names):
            if earlier := places.get(card):
                raise InvalidError(_named_twice(_printed(card), earlier, place))
            places[card] = place
    hand, pile, took = ([card for card in places if places[card] == place] for place in named)
    if len(hand) not in (HAND_SIZE, HAND_SIZE + 1):
        raise InvalidError(
            why(
                "bad-position",
                "A hand has ten cards, or eleven once you have picked one up. Yours has %(count)s.",
                count=len(hand),
            )
            if hand
            else why("bad-position", "A hand has ten cards, or eleven once you have picked one up. Yours has none.")
        )
    if len(took) > HAND_SIZE:
        raise InvalidError(
            why(
                "bad-position",
                "The opponent holds ten cards, so they cannot still have %(count)s from the pile.",
                count=len(took),
            )
        )
    return mask(hand), pile, took


def _scores(position: Position, rules: Rules) -> tuple[int, int]:
    given = position.get("scores", {"you": 0, "opponent": 0})
    scores = given["you"], given["opponent"]
    if min(scores) < 0:
        raise InvalidError(why("bad-position", "A score cannot be less than 0."))
    if max(scores) >= rules.target:
        raise InvalidError(
            why(
                "bad-position",
                "The game ends at %(target)s points, so with a score of %(score)s it is over.",
                target=rules.target,
                score=max(scores),
            )
        )
    return scores


def _unnamed_in_pile(hand: Cards, pile: list[Card], stock: int | None, *, has_drawn: bool) -> int:
    """Each draw from the stock adds one card to the pile, so either count gives the other."""
    most, least = len(NAMES) - HAND_SIZE - hand.bit_count() - len(pile), LAST_STOCK + (not has_drawn)
    if stock is not None and stock > most:
        raise InvalidError(
            why(
                "bad-position",
                "The cards that you have named leave %(most)s at most for the stock, not %(stock)s.",
                most=most,
                stock=stock,
            )
        )
    if stock is None and most < least:
        raise InvalidError(
            why(
                "bad-position",
                "With %(count)s cards in the pile the hand is already over: "
                "the stock’s last two cards are never drawn.",
                count=len(pile),
            )
        )
    if stock is not None and stock < least:
        raise InvalidError(
            why(
                "bad-position",
                "With %(count)s left in the stock the hand is already over: "
                "the stock’s last two cards are never drawn.",
                count=stock,
            )
        )
    if has_drawn and not pile and stock == most:
        raise InvalidError(
            why(
                "bad-position",
                "With %(most)s in the stock, your eleventh card came from the pile. Say which it was.",
                most=most,
            )
        )
    return int(has_drawn and not pile) if stock is None else most - stock


def _least_telling(count: int, held: Cards, named: Cards) -> list[Card]:
    """Cards that are of the least use to either hand, and high ones first, as people throw them."""
    by_use = sorted(each(PACK & ~named), key=lambda card: ((within(2, card) & held).bit_count(), -card_value(card)))
    return by_use[:count]


def _with_legal_moves(view: View) -> View:
    assert view.upcard is not None
    phase = Phase.THROW if view.cards.bit_count() > HAND_SIZE else Phase.DRAW
    if phase is Phase.DRAW and view.rules.opening_offer and all(event.action is Action.PASS for event in view.events):
        phase = Phase.OFFER if len(view.events) < len(Seat) else Phase.FORCED_DRAW
    stock = FULL_STOCK - sum(event.action is Action.DRAW for event in view.events)
    deck = (view.upcard,) * (UPCARD_POSITION + 1)  # of which only the upcard bears on what is legal
    hand = Hand(view.rules, view.dealer, deck, (view.cards, 0), (), stock, Seat.YOU, phase, 0, view.events)
    return view._replace(stock=stock, legal=hand.legal_moves())


def _as_played(position: Position, history: History, bare: View) -> View:
    if bare.upcard is None:
        raise InvalidError(why("bad-position", "A position with a history needs its first upcard too."))
    if any(position.get(field) for field in ("pile", "opponent_took", "just_took", "stock")):
        raise InvalidError(
            why("bad-position", "A history already says what is in the pile and the stock, and what was taken.")
        )
    try:
        view = _with_legal_moves(read_view({**bare.to_json(), **history}))
        check_view(view)
    except MalformedError as error:
        raise InvalidError(
            why(
                "bad-position",
                "These moves cannot have been played. Was the whole link copied? %(cause)s",
                cause=cause_of(error),
            )
        ) from None
    return view


def _last_pickup(hand: Cards, just_took: Card | None, upcard: Card | None) -> tuple[Event, ...]:
    if just_took is not None:
        if hand.bit_count() == HAND_SIZE or not hand >> just_took & 1:
            raise InvalidError(
                why(
                    "bad-position",
                    "If you have just taken %(card)s, it is one of eleven cards in your hand.",
                    card=_printed(just_took),
                )
            )
        return (Event(Seat.YOU, Action.TAKE, just_took),)
    if hand.bit_count() == HAND_SIZE:
        return ()
    loose = loose_cards(hand)
    drawn = max((card for card in each(hand) if card != upcard), key=lambda card: (loose >> card & 1, card_value(card)))
    return (Event(Seat.YOU, Action.DRAW, drawn),)


def _as_it_lies(position: Position, bare: View, pile: list[Card], took: list[Card]) -> SetUp:
    hand, upcard, rules, just_took = bare.cards, bare.upcard, bare.rules, _one(position.get("just_took"))
    pickup = _last_pickup(hand, just_took, upcard)
    has_drawn = bool(pickup) and just_took is None
    if upcard is not None and not (hand | mask(pile + took)) >> upcard & 1:
        pile = [upcard, *pile]
    if not (pile or pickup):
        raise InvalidError(
            why("bad-position", "Name the top card of the pile: with ten cards, your choice is to take it or to draw.")
        )
    count = _unnamed_in_pile(hand, pile, position.get("stock"), has_drawn=has_drawn)
    unnamed = _least_telling(count, hand | mask(took), hand | mask(pile + took))
    if unnamed and upcard is None and (rules.oklahoma or rules.spades_double):
        raise InvalidError(
            why("bad-position", "Name the first upcard: under these rules the hand’s terms depend on it.")
        )
    pile = pile if just_took is None else [*pile, just_took]
    above = int(len(pile) > 1 and pile[0] == upcard)
    pile[above:above] = unnamed
    before = hand ^ mask(event.card for event in pickup if event.card is not None)
    play = order_of_play(Table(before, tuple(pile), tuple(took)), upcard, opening_offer=rules.opening_offer)
    if play is None:
        raise InvalidError(
            why(
                "bad-position",
                "The board finds no order of play that leads here. Check the first upcard, or name more of the pile.",
            )
        )
    passes = (Event(Seat.YOU, Action.PASS), Event(Seat.OPPONENT, Action.PASS))
    events = play.events or (passes if has_drawn and rules.opening_offer else ())
    view = bare._replace(dealer=play.dealer, upcard=play.upcard, events=events + pickup)
    return SetUp(_with_legal_moves(view), tuple(unnamed))


def set_up(position: Position) -> SetUp:
    rules, (hand, pile, took) = Rules.from_json(position.get("rules", {})), _placed(position)
    bare = View(rules, 1, Seat.OPPONENT, _scores(position, rules), hand, _one(position.get("upcard")), (), 0, ())
    if history := position.get("history"):
        return SetUp(_as_played(position, history, bare))
    return _as_it_lies(position, bare, pile, took)

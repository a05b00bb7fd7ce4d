"""Replaying a record under the real rules, to find the first thing that does not hold."""

from collections.abc import Mapping
from dataclasses import dataclass

from ginrummy.games.card import NAMES, PACK, Card, each
from ginrummy.games.errors import quoted
from ginrummy.games.gin.bots import LEVELS, Bot, bot_for
from ginrummy.games.seats import BY_LABEL
from ginrummy.records.record import Record, RecordedHand, RecordError
from ginrummy.rules import Rules, RulesError, Seat, cards, parse_card, seal_of, shuffled_deck
from ginrummy.rules.hand import Hand
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import parse_move

_RESULT_FIELDS = ("outcome", "knocker", "winner", "points", "cards", "melds", "deadwood", "layoffs")
_MATCH_RESULT_FIELDS = ("winner", "resigned", "totals", "games_won")
_ONLY_IF_EARNED = ("extra_boxes", "shutout_bonus", "games_won")


@dataclass(frozen=True)
class Replayed:
    match: MatchState
    hands: list[Hand]


def bot_of(record: Record) -> Bot | None:
    """The computer that the record was played against, if this release has that version of it."""
    level = LEVELS.get(name := record.level or "")
    return bot_for(name, record.bot_version) if level and record.bot_version in level.versions else None


def _deck(hand: RecordedHand, record: Record) -> list[Card]:
    unused = each(PACK ^ cards(hand.deck))
    listed = [parse_card(name) for name in hand.deck]
    if hand.secret is None:
        if record.sealed_until is None:
            raise RecordError("its secret is missing, and the record is not of an open day.")
        return listed + unused
    if not hand.secret.isascii() or seal_of(hand.secret) != hand.seal:
        raise RecordError("the secret does not match the seal.")
    if unused:
        raise RecordError(f"the deck lists {len(listed)} cards, not 52.")
    deck = shuffled_deck(hand.secret, hand.cut, cutters=1 if record.level else 2)
    for position, (shown, due) in enumerate(zip(listed, deck, strict=True), 1):
        if shown != due:
            raise RecordError(
                f"card {position} of the deck is {NAMES[shown]}, but the secret and the cut give {NAMES[due]}."
            )
    return listed


def _play(match: MatchState, moves: list[str], bot: Bot | None, opponents: str) -> MatchState:
    for count, text in enumerate(moves, 1):
        seat = match.turn
        if seat is None:
            raise RecordError(f"move {count} comes after the end of the hand.")
        who = "your" if seat is Seat.YOU else opponents
        try:
            move = parse_move(text)
            after = match.play(seat, move)
        except RulesError as error:
            raise RecordError(f"move {count}, {who} {quoted(text)}, is not legal. {error}") from None
        if bot and seat is Seat.OPPONENT and (due := bot(match.view(seat))) != move:
            raise RecordError(f"move {count} is the computer's '{move}', but from its view it plays '{due}'.")
        match = after
    return match


def _compare(what: str, recorded: Mapping[str, object], due: Mapping[str, object], required: tuple[str, ...]) -> None:
    for field, value in due.items():
        if (field in required or field in recorded) and recorded.get(field, "missing") != value:
            found = quoted(recorded.get(field, "missing"), 200)
            raise RecordError(f"{what} has {field} {found}, but the play gives {value!r}.")


def _replay_hand(match: MatchState, recorded: RecordedHand, record: Record, bot: Bot | None) -> MatchState:
    if recorded.number != match.hand_number + 1:
        raise RecordError("it is numbered out of order.")
    opponents = "the computer's" if record.level else "your friend's"
    match = _play(match.deal(_deck(recorded, record)), recorded.moves, bot, opponents)
    hand = match.hand
    if hand is None or hand.result is None:
        raise RecordError("the moves stop before the end of the hand.")
    if len(hand.deck) - hand.stock > len(recorded.deck):
        raise RecordError("more cards are drawn than the deck lists.")
    _compare("the result", recorded.result, hand.result.to_json(), _RESULT_FIELDS)
    return match


def _with_forfeit(match: MatchState, record: Record) -> MatchState:
    """The hands cannot show one, so it is taken from the result. The computer never gives up, and has no clock."""
    if record.result is None or match.is_over:
        return match
    loser = Seat.OPPONENT if record.level is None and record.result.get("winner") == "you" else Seat.YOU
    if record.result.get("resigned") is True:
        return match.resign(loser)
    return match.time_out(loser) if record.level is None and record.result.get("claimed") is True else match


def replay(record: Record, bot: Bot | None = None) -> Replayed:
    """Check the seals, the deals, the moves and the scores; with `bot`, the computer's choice of moves too."""
    try:
        match, hands = (
            MatchState(Rules.from_json(record.rules), first_dealer=BY_LABEL[record.first_dealer or "opponent"]),
            [],
        )
    except RulesError as error:
        raise RecordError(f"The record's rules are wrong. {error}") from None
    for number, recorded in enumerate(record.hands, 1):
        try:
            match = _replay_hand(match, recorded, record, bot)
        except (RecordError, RulesError) as error:
            raise RecordError(f"Hand {number}: {error}") from None
        hands += [match.hand] if match.hand else []
    match = _with_forfeit(match, record)
    if (record.result is None) != (match.result is None):
        raise RecordError("The record and its hands disagree on whether the match is over.")
    if record.result is not None and match.result is not None:
        due: dict[str, object] = dict(match.result.to_json())
        unearned = {field: None for field in _ONLY_IF_EARNED if field in record.result and field not in due}
        _compare("The match's result", record.result, due | unearned, _MATCH_RESULT_FIELDS)
    return Replayed(match, hands)

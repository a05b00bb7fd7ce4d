"""Replaying a record under the real rules, to find the first thing that does not hold."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial

from ginrummy.games.card import NAMES, parse_card
from ginrummy.games.endings import MOST_HANDS, Ending, Forfeit
from ginrummy.games.errors import RulesError, quoted
from ginrummy.games.game import Replayed, State
from ginrummy.games.levels import AnyBot
from ginrummy.games.registry import GAMES
from ginrummy.games.seals import Shuffle, check_cut, seal_of, shuffled
from ginrummy.games.seats import BY_LABEL, Seat
from ginrummy.games.seeds import having_dealt, shuffles
from ginrummy.records.record import AnyRecord, GameRecordedHand, RecordedHand, RecordError

# Records of versions 1 and 2 may lack these fields of a result.
_OPTIONAL_AT_FIRST = (
    *("layoff_melds", "bonus", "multiplier"),
    *("game_bonus", "hand_bonuses", "extra_boxes", "shutout_bonus", "claimed"),
)
_ONLY_IF_EARNED = ("extra_boxes", "shutout_bonus", "games_won")


def bot_of(record: AnyRecord) -> AnyBot | None:
    """The computer that the record was played against, if this release has that version of it."""
    level = GAMES[record.game].levels.get(record.level or "")
    return level.bot(record.bot_version) if level and record.bot_version in level.versions else None


def _unlisted(listed: Sequence[str], pack: Sequence[str]) -> list[str]:
    left = Counter(pack)
    for name in listed:
        if not (copies := pack.count(name)):
            raise RecordError(f"{quoted(name)} is not among the cards that were shuffled.")
        if not left[name]:
            raise RecordError(f"{name} is there {'twice' if copies == 1 else f'more than {copies} times'}.")
        left[name] -= 1
    return list(left.elements())


def _reshuffles(hand: RecordedHand | GameRecordedHand) -> list[list[str]]:
    return hand.reshuffles if isinstance(hand, GameRecordedHand) else []


def _as_listed(orders: Sequence[list[str]], cards: tuple[str, ...], again: int = 0, /) -> list[str]:
    """In place of a shuffle whose secret is kept back: the cards that were used, and then the rest."""
    used = orders[again] if again < len(orders) else []
    return used + _unlisted(used, cards)


def _check_deck(listed: Sequence[str], deck: Sequence[str], source: str) -> None:
    if len(listed) != len(deck):
        raise RecordError(f"the deck lists {len(listed)} cards, not {len(deck)}.")
    for position, (shown, due) in enumerate(zip(listed, deck, strict=True), 1):
        if shown != due:
            raise RecordError(f"card {position} of the deck is {shown}, but {source} give {due}.")


def _shuffle(
    hand: RecordedHand | GameRecordedHand, record: AnyRecord, pack: tuple[str, ...], seeded: Iterator[Shuffle] | None
) -> Shuffle:
    listed = [name if name in pack or record.version > 2 else NAMES[parse_card(name)] for name in hand.deck]
    _unlisted(listed, pack)
    if seeded:
        if hand.seal or hand.secret or hand.cut:
            raise RecordError("it has a seal, a secret or a cut, and the arena's deals have none.")
        _check_deck(listed, (shuffle := next(seeded))(pack), "the arena's seed and the match's number")
        return having_dealt(listed, shuffle)
    if hand.secret is None:
        if record.sealed_until is None:
            raise RecordError("its secret is missing, and the record is not of an open day.")
        return partial(_as_listed, [listed, *_reshuffles(hand)])
    if not hand.secret.isascii() or seal_of(hand.secret) != hand.seal:
        raise RecordError("the secret does not match the seal.")
    check_cut(hand.cut, cutters=1 if record.level else 2)
    _check_deck(listed, shuffled(hand.secret, hand.cut, pack), "the secret and the cut")
    return partial(shuffled, hand.secret, hand.cut)


def _play(dealt: State, hand: RecordedHand | GameRecordedHand, record: AnyRecord, bot: AnyBot | None) -> list[State]:
    steps, opponents = [dealt], "your friend's" if record.is_between_friends else "the computer's"
    for count, (named, text) in enumerate(hand.played(), 1):
        if not (state := steps[-1]).to_move:
            raise RecordError(f"move {count} comes after the end of the hand.")
        seat = state.to_move[0] if named is None else named
        try:
            move = GAMES[record.game].read_move(text)
            steps.append(state.play(seat, move))
        except RulesError as error:
            who = "your" if seat is Seat.YOU else opponents
            raise RecordError(f"move {count}, {who} {quoted(text)}, is not legal. {error}") from None
        if bot and seat is Seat.OPPONENT and (due := str(bot(state.view(seat)))) != move:
            raise RecordError(f"move {count} is the computer's '{move}', but from its view it plays '{due}'.")
    return steps


def _compare(what: str, recorded: Mapping[str, object], due: Mapping[str, object], record: AnyRecord) -> None:
    optional: Collection[str] = _OPTIONAL_AT_FIRST if record.version < 3 else ()
    for field, value in due.items():
        if (field in recorded or field not in optional) and recorded.get(field, "missing") != value:
            found = quoted(recorded.get(field, "missing"), 200)
            raise RecordError(f"{what} has {field} {found}, but the play gives {value!r}.")


def _replay_hand(
    state: State,
    hand: RecordedHand | GameRecordedHand,
    record: AnyRecord,
    bot: AnyBot | None,
    seeded: Iterator[Shuffle] | None,
) -> list[State]:
    if hand.number != state.hands_played + 1:
        raise RecordError("it is numbered out of order.")
    steps = _play(state.deal(_shuffle(hand, record, GAMES[record.game].pack(state.rules), seeded)), hand, record, bot)
    if (finished := steps[-1].finished_hand()) is None:
        raise RecordError("the moves stop before the end of the hand.")
    if finished.cards_used > len(hand.deck):
        raise RecordError("more cards are drawn than the deck lists.")
    if hand.secret is None and not seeded and list(map(list, finished.reshuffles)) != _reshuffles(hand):
        raise RecordError("its reshuffles do not list the cards that are drawn after them.")
    _compare("the result", hand.result, GAMES[record.game].hand_result(finished.result, Seat.YOU), record)
    return steps


def _with_forfeit(state: State, record: AnyRecord) -> State:
    """The hands cannot show one, so it is taken from the result. The computer never gives up, and has no clock."""
    if record.result is None or state.result or record.arena:
        return state
    loser = Seat.OPPONENT if record.level is None and record.result.get("winner") == "you" else Seat.YOU
    if record.result.get("resigned") is True:
        return state.forfeited(Forfeit(loser, Ending.RESIGNATION))
    is_claimed = record.level is None and record.result.get("claimed") is True
    return state.forfeited(Forfeit(loser, Ending.TIME)) if is_claimed else state


def replay(record: AnyRecord, bot: AnyBot | None = None, bots_hands: int = MOST_HANDS) -> Replayed:
    """Check the seals, deals, moves and scores; with `bot`, the computer's choices in the first `bots_hands`."""
    game, hands = GAMES[record.game], []
    try:
        state = game.begin(game.rules.from_json(record.rules), BY_LABEL[record.first_dealer or "opponent"], (), None)
    except RulesError as error:
        raise RecordError(f"The record's rules are wrong. {error}") from None
    recorded: Sequence[RecordedHand | GameRecordedHand] = record.hands
    seeded = shuffles(record.arena.seed, record.arena.pair) if record.arena else None
    for number, hand in enumerate(recorded, 1):
        try:
            hands.append(_replay_hand(state, hand, record, bot if number <= bots_hands else None, seeded))
        except (RecordError, RulesError) as error:
            raise RecordError(f"Hand {number}: {error}") from None
        state = hands[-1][-1]
    state = _with_forfeit(state, record)
    if (record.result is None) != (state.result is None):
        raise RecordError("The record and its hands disagree on whether the match is over.")
    if record.result is not None and state.result is not None:
        due: dict[str, object] = state.result.to_json(Seat.YOU)
        unearned = {field: None for field in _ONLY_IF_EARNED if field in record.result and field not in due}
        _compare("The match's result", record.result, due | unearned, record)
    return Replayed(state, hands)

"""What may be shown, and when. No other module decides it.

A hand in play is shown only as `Match.view`. A finished hand shows both players' cards. Its secret and its undrawn
cards are shown too, unless the match is sealed: on the deals of a day or an event that others may still be playing.
"""

from collections.abc import Callable
from functools import partial

from ginrummy.language.marks import why
from ginrummy.language.words import gettext
from ginrummy.play import calendar
from ginrummy.play.errors import ForbiddenError, InvalidError
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import sealed, shuffle_for, stored_rules
from ginrummy.store.friends import Pairing, Person
from ginrummy.store.hands import HandRow


def _unsealed_at(pov: Pov) -> float | None:
    moment = calendar.closes_at(pov.row.day) if pov.row.day else pov.row.sealed_until
    return moment if moment and pov.now < moment else None


def _at(moment: float) -> Callable[[], str]:
    return partial(calendar.in_words, moment)


def _refuse_until_over(pov: Pov, reason: str) -> None:
    if not pov.is_over:
        raise InvalidError(reason)


def is_sealed(pov: Pov) -> bool:
    return _unsealed_at(pov) is not None


def sealed_until(pov: Pov) -> str | None:
    moment = _unsealed_at(pov)
    return None if moment is None else calendar.timestamp(moment)


def check_record(pov: Pov) -> None:
    """A first deck that was made to fit a position has no seal to vouch for it."""
    if not pov.mode["has_record"]:
        raise InvalidError(
            why(
                "no-record",
                "This match began from a position on the analysis board, and not from a deal. So it has no "
                "record, review, replay or challenge.",
            )
        )


def seals_and_secrets(pov: Pov) -> Callable[[int], tuple[str | None, str | None]]:
    """By the hand's number."""
    if not pov.mode["has_record"]:
        return lambda _number: (None, None)
    key, last_open = pov.row.key, 0 if is_sealed(pov) else pov.row.hands_played
    return lambda number: sealed(key, number) if number <= last_open else (sealed(key, number)[0], None)


def deck_of(pov: Pov, hand: HandRow, cards_used: int) -> list[str]:
    deck = shuffle_for(pov.row, hand.number, hand.cut)(pov.game.pack(stored_rules(pov.row.game, pov.row.rules)))
    return list(deck[:cards_used] if is_sealed(pov) else deck)


def may_see_others_hands(own_try: Pov | None) -> bool:
    """How others fared on the same deals, hand by hand: even a score hints at the cards."""
    return own_try is not None and own_try.is_over


def check_hint(pov: Pov) -> None:
    if pov.pairing:
        raise ForbiddenError(
            why(
                "no-hints-with-a-friend",
                "There are no hints in a match with a friend. The coach can review it once it is over.",
            )
        )
    if (moment := _unsealed_at(pov)) and pov.row.day:
        raise ForbiddenError(
            why("sealed", "There are no hints on the Daily's deals until it closes, at %(time)s.", time=_at(moment))
        )
    if moment:
        raise ForbiddenError(
            why("sealed", "There are no hints on this event's deals until it closes, at %(time)s.", time=_at(moment))
        )


def bars_analysis(pov: Pov) -> bool:
    """Of any position from a match that is under way."""
    return pov.pairing is not None or is_sealed(pov)


def check_analysis_of_day(day: str, now: float) -> None:
    if calendar.is_open(day, now):
        raise ForbiddenError(
            why(
                "sealed",
                "This position is from an open Daily. "
                "There are no hints on the Daily's deals until it closes, at %(time)s.",
                time=_at(calendar.closes_at(day)),
            )
        )


def check_analysis(pov: Pov) -> None:
    if pov.pairing:
        raise ForbiddenError(
            why(
                "no-hints-with-a-friend",
                "This position is from your match with a friend. It can be analysed once that is over.",
            )
        )
    if pov.row.day:
        check_analysis_of_day(pov.row.day, pov.now)
    if moment := _unsealed_at(pov):
        raise ForbiddenError(
            why(
                "sealed",
                "This position is from your match in a club's event. Finish that, or wait until it closes at %(time)s.",
                time=_at(moment),
            )
        )


def check_review(pov: Pov) -> None:
    check_record(pov)
    _refuse_until_over(pov, why("match-not-over", "The review comes when the match is over."))


def check_hand_review(pov: Pov, hand_number: int) -> None:
    check_record(pov)
    if not pov.mode["hand_reviews"]:
        _refuse_until_over(
            pov,
            why(
                "match-not-over",
                "Only a casual match can be reviewed hand by hand. This one's review comes at its end.",
            ),
        )
    if hand_number > pov.row.hands_played:
        raise InvalidError(
            why(
                "hand-not-over",
                "Hand %(hand_number)s has not been played to its end, so it has no review.",
                hand_number=hand_number,
            )
        )


def check_challenge(pov: Pov) -> None:
    check_record(pov)
    if pov.pairing:
        raise InvalidError(
            why(
                "no-challenge-with-a-friend",
                "A challenge is against the computer, so a match with a friend cannot be one.",
            )
        )
    _refuse_until_over(pov, why("match-not-over", "Finish the match first: a challenge is to beat your result."))
    # An open Daily's challenge is the Daily itself.
    if not pov.row.day and (moment := _unsealed_at(pov)):
        raise ForbiddenError(
            why(
                "sealed",
                "Others in your club may still play these deals. They can be a challenge at %(time)s.",
                time=_at(moment),
            )
        )


def check_replay_link(pov: Pov) -> None:
    check_record(pov)
    _refuse_until_over(pov, why("match-not-over", "Finish the match first, and then you can share its replay."))


def for_spectator(pov: Pov) -> Pov:
    """Only the player who shared the replay chose to, so nothing of the friend goes with it."""
    pov = pov._replace(row=pov.row._replace(event_id=None))
    if moment := _unsealed_at(pov):
        raise ForbiddenError(
            why("sealed", "Others are still playing these deals, so this replay opens at %(time)s.", time=_at(moment))
        )
    if pov.pairing is None:
        return pov
    terms = pov.pairing.terms._replace(rematch_by=None, rematch_id=None)
    return pov._replace(pairing=Pairing(terms, (Person(gettext("a friend")),) * 2, pov.pairing.seq))


def check_archive(day: str, now: float) -> None:
    if calendar.is_open(day, now):
        raise ForbiddenError(
            why("sealed", "That Daily joins the archive at %(time)s.", time=_at(calendar.closes_at(day)))
        )

"""The kinds of match, and what each allows. Other code, and the client, ask a match's mode and never its kind."""

from enum import StrEnum
from typing import Literal, cast, get_args

from sqlalchemy import ColumnElement
from typing_extensions import TypedDict

from ginrummy.store.tables import matches


class Kind(StrEnum):
    CASUAL = "casual"
    DAILY = "daily"
    ARCHIVE = "archive"  # a closed day's deals
    CHALLENGE = "challenge"
    LESSON = "lesson"
    FRIEND = "friend"
    DUPLICATE = "duplicate"  # a club's event, on the same deals for all
    BOARD = "board"  # played on from a position on the analysis board


class Mode(TypedDict):
    """What a kind of match allows."""

    between_people: bool  # both cut, there is a clock, and there are no hints
    level_chosen: bool  # by the player, who may be offered another
    guided: bool
    take_backs: bool
    hand_reviews: bool  # while the match goes on
    has_record: bool  # every deck follows from a seal, so it can be verified, reviewed and shared
    rated: bool  # it counts for the rating and for firsts
    in_statistics: bool
    ranked_by_margin: bool
    on_leaderboard: bool


Trait = Literal[
    "between_people",
    "level_chosen",
    "guided",
    "take_backs",
    "hand_reviews",
    "has_record",
    "rated",
    "in_statistics",
    "ranked_by_margin",
    "on_leaderboard",
]


def _mode(*traits: Trait) -> Mode:
    return cast(Mode, {trait: trait in traits for trait in get_args(Trait)})


MODES: dict[str, Mode] = {
    Kind.CASUAL: _mode("has_record", "rated", "in_statistics", "level_chosen", "take_backs", "hand_reviews"),
    Kind.DAILY: _mode("has_record", "rated", "in_statistics", "ranked_by_margin", "on_leaderboard"),
    Kind.ARCHIVE: _mode("has_record", "rated"),
    Kind.CHALLENGE: _mode("has_record", "rated", "ranked_by_margin"),
    Kind.DUPLICATE: _mode("has_record", "rated", "ranked_by_margin"),
    Kind.FRIEND: _mode("has_record", "rated", "between_people"),
    Kind.LESSON: _mode("has_record", "guided"),
    Kind.BOARD: _mode("take_backs"),
}


def mode_has(trait: Trait) -> ColumnElement[bool]:
    return matches.c.kind.in_([kind for kind, mode in MODES.items() if mode[trait]])

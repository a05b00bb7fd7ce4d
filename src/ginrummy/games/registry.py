"""The games, and the shapes in which each is sent. It is the only way from the rest of the site to any of them."""

import unicodedata
from typing import TypeAlias

from typing_extensions import TypedDict

from ginrummy.games.canasta import wire as canasta
from ginrummy.games.canasta.game import CANASTA
from ginrummy.games.chinchon import wire as chinchon
from ginrummy.games.chinchon.game import CHINCHON
from ginrummy.games.cribbage import wire as cribbage
from ginrummy.games.cribbage.game import CRIBBAGE
from ginrummy.games.errors import MalformedError, quoted
from ginrummy.games.game import Game
from ginrummy.games.gin import shown as gin_shown
from ginrummy.games.gin.coach import types as gin_coach
from ginrummy.games.gin.game import GIN
from ginrummy.games.remi import wire as remi
from ginrummy.games.remi.game import REMI
from ginrummy.language.marks import why
from ginrummy.rules import wire as gin

GAMES = {game.id: game for game in (GIN, CRIBBAGE, CHINCHON, CANASTA, REMI)}
DEFAULT = GIN  # wherever none is named, as none was in the first releases


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name[:100]).casefold()))


def game_named(typed: str) -> Game:
    """By its id or its name, in any letter case, with or without accents."""
    for game in GAMES.values():
        if _letters(typed) in (game.id, _letters(game.name)):
            return game
    raise MalformedError(
        why(
            "no-such-game",
            "There is no game %(typed)s. The games are %(choices)s.",
            typed=quoted(typed),
            choices=", ".join(GAMES),
        )
    )


class _Sealed(TypedDict):
    seal: str | None
    secret: str | None
    cut: str


class HandResult(gin.Showdown, _Sealed):
    pass


class ReplayedHand(gin_shown.Replayed):
    number: int
    result: HandResult


AnyRules: TypeAlias = (
    gin.HouseRules | cribbage.CribbageRules | chinchon.ChinchonRules | canasta.CanastaRules | remi.RemiRules
)
AnyView: TypeAlias = (
    gin_shown.View | cribbage.CribbageView | chinchon.ChinchonView | canasta.CanastaView | remi.RemiView
)
AnyRecordedResult: TypeAlias = (
    gin.Showdown
    | cribbage.CribbageScoredHand
    | chinchon.ChinchonScoredHand
    | canasta.CanastaScoredHand
    | remi.RemiScoredHand
)
AnyHandResult: TypeAlias = (
    HandResult
    | cribbage.CribbageHandResult
    | chinchon.ChinchonHandResult
    | canasta.CanastaHandResult
    | remi.RemiHandResult
)
AnyMatchResult: TypeAlias = (
    gin.MatchResult | cribbage.CribbageResult | chinchon.ChinchonResult | canasta.CanastaResult | remi.RemiResult
)
AnyReplayedHand: TypeAlias = (
    ReplayedHand
    | cribbage.CribbageReplayedHand
    | chinchon.ChinchonReplayedHand
    | canasta.CanastaReplayedHand
    | remi.RemiReplayedHand
)
AnyRatedMove: TypeAlias = (
    gin_coach.RatedMove | cribbage.CribbageMove | chinchon.ChinchonMove | canasta.CanastaMove | remi.RemiMove
)
AnyReview: TypeAlias = (
    gin_coach.Review
    | gin_coach.EarlyReview
    | cribbage.CribbageReview
    | chinchon.ChinchonReview
    | canasta.CanastaReview
    | remi.RemiReview
)
AnyAverages: TypeAlias = (
    cribbage.CribbageAverages | chinchon.ChinchonAverages | canasta.CanastaAverages | remi.RemiAverages | None
)
Overview: TypeAlias = gin_coach.Overview


class GamesHeading(gin_shown.Heading):
    """What any game's `heading` adds to a match."""


class Tallied(TypedDict, total=False):
    """Each game has its own of these."""

    gins: int
    undercuts: int
    twenties: int
    skunks: int
    all_melded: int
    chinchons: int
    outs: int
    concealed: int
    doubled: int


class BesideChance(TypedDict):
    you: float
    opponent: float
    chance: float
    usual: float


class Measured(TypedDict, total=False):
    """Each game has its own of these."""

    deadwood: BesideChance
    has_meld: BesideChance
    low_cards: BesideChance
    fives: BesideChance
    best_four: BesideChance
    with_starter: BesideChance
    loose: BesideChance
    wild_cards: BesideChance
    jokers: BesideChance
    red_threes: BesideChance
    ones: BesideChance
    high_tiles: BesideChance

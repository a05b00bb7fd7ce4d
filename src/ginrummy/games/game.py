"""What a game is to everything else: a `Game`, whose matches are a `State` that nothing outside looks into.

Moves are text, and a shape that only the game knows is JSON. `registry.py` lists the games, and their shapes.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, NamedTuple, Protocol, Self, TypeAlias

from ginrummy.games.endings import Ending, Forfeit
from ginrummy.games.house import HouseRules, Preset
from ginrummy.games.levels import Level, WarmUp
from ginrummy.games.seals import Shuffle
from ginrummy.games.seats import Seat

DEAL = "deal"  # the one move between hands, in every game

Json: TypeAlias = Any
Place: TypeAlias = tuple[int, int]  # a hand's number, and a step in it


class HandScore(NamedTuple):
    """All that the score takes from a hand. Where both sides score, the winner did better, by `points`."""

    outcome: str
    winner: int | None
    points: int
    added: Sequence[int] | None = None  # to each seat's score, where both sides score


class FinishedHand(NamedTuple):
    score: HandScore
    result: Json  # as it is stored; `Game.hand_result` gives a seat's
    dealt: tuple[int, int]  # each seat's cards, summed up in 63 bits for `Game.measures`, or 0 to leave them out
    cards_used: int  # how far down the deck the hand went
    reshuffles: Sequence[Sequence[str]] = ()  # the cards drawn after each


def logged(seat: Seat, move: str) -> str:
    """An entry in `State.log`. A game in which the turn always tells the seat may log the bare move."""
    return f"{seat.value}:{move}"


def unlogged(entry: str) -> tuple[Seat | None, str]:
    return (Seat(int(entry[0])), entry[2:]) if entry[1:2] == ":" else (None, entry)


class View(Protocol):
    """All that one seat may know, turned so that it is `Seat.YOU`. A bot is given this, and nothing else."""

    @property
    def legal(self) -> Sequence[object]:
        """`str` of each is a move. A game with too many lists some: `State.play` is the referee."""

    def to_json(self) -> Json:
        """As the bot protocol sends it."""


class Result(Protocol):
    @property
    def winner(self) -> Seat: ...

    @property
    def ending(self) -> Ending: ...

    def margin_for(self, seat: Seat, /) -> int:
        """The number that orders a Daily. More is better, even where a low score wins."""

    def to_json(self, viewer: Seat, /) -> Json: ...


class State(Protocol):
    """The whole truth about a match, with its latest hand if it has been given one. It never changes."""

    @property
    def rules(self) -> HouseRules: ...

    @property
    def first_dealer(self) -> Seat: ...

    @property
    def hands_played(self) -> int: ...

    @property
    def scores(self) -> tuple[int, int]: ...

    @property
    def to_move(self) -> tuple[Seat, ...]:
        """Both, where they choose at once. Neither between hands and after the match."""

    @property
    def log(self) -> Sequence[str]:
        """The latest hand's moves, with no comma in any. They and its shuffle are all that is stored of it."""

    @property
    def result(self) -> Result | None: ...

    def deal(self, shuffle: Shuffle, /) -> Self: ...

    def play(self, seat: Seat, move: str, /) -> Self:
        """Or a `RulesError` that says which rule forbids the move."""

    def replay(self, log: Sequence[str], /) -> Self:
        """After more of a log, which is known to be legal."""

    def forfeited(self, forfeit: Forfeit, /) -> Self: ...

    def view(self, seat: Seat, /) -> View: ...

    def legal(self, seat: Seat, /) -> Sequence[str]:
        """What the view of a seat that is to move lists, without the rest of the view."""

    def finished_hand(self) -> FinishedHand | None:
        """The latest hand, once it has ended."""


class Replayed(NamedTuple):
    """A record's match, from its player's side. Each hand is there as dealt, and after each of its moves."""

    state: State
    hands: Sequence[Sequence[State]]


class Asked(NamedTuple):
    """What is wanted of a review."""

    against_friend: bool = False
    hand_number: int | None = None  # that hand alone
    checked: bool = False  # these three are for a coach with rollouts
    deeper: Collection[Place] = ()
    earlier: Json = None


class Slip(NamedTuple):
    """A move that cost enough to learn from, beside the best. Both are rated moves."""

    played: Json
    best: Json
    advice: str  # one sentence, the same for every slip of its kind


@dataclass(frozen=True, kw_only=True)
class Coach:
    """A rated move has its `move`, `cost` and `grade`. A review has its `cost`, and `decisions` with a `grade` each."""

    engine: str  # is stored with each review, so any change to their numbers needs a new name
    warm_up: WarmUp
    rate: Callable[[Any], list[Json]]  # a view's moves, the best first, with their reasons
    review: Callable[[Replayed, Asked], Json]  # as it is stored
    worded: Callable[[Json], Json]  # a stored review's facts as sentences
    weigh: Callable[[Any, str], tuple[float, Slip | None]]  # one move from a view: its cost, as a review gives it
    has_rollouts: bool = False
    always_hinted: str = ""  # a move that players always ask about, by its first word


class Lesson(NamedTuple):
    """The guided first hand: deals that show each step in turn, and the level whose moves are the advice."""

    key: str
    rules: HouseRules
    adviser: str


class Measure(NamedTuple):
    """Something about a seat's `FinishedHand.dealt`, with its mean and its spread over all deals."""

    of: Callable[[int], float]
    mean: float
    spread: float


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    id: str
    name: str
    path: str  # of its home page
    pack: Callable[[Any], tuple[str, ...]]  # under these rules
    rules: type[HouseRules]
    presets: Mapping[str, Preset[HouseRules]]  # with "classic"
    levels: Mapping[str, Level]  # with "easy" and "medium"
    yardsticks: Mapping[str, Level]  # for the arena alone
    lesson: Lesson
    coach: Coach

    # From its rules, its first dealer, its finished hands and any `set_up`: a match with no hand on the table.
    begin: Callable[[Any, Seat, Sequence[HandScore], Json], State]
    example_moves: Sequence[str]  # one of each form, for whoever writes a bot
    read_move: Callable[[str], str]  # as people type it, into its one spelling; `DEAL` too
    read_view: Callable[[object], View]  # from the bot protocol, refusing one that no match has
    refusal: Callable[[Any, str], str | None] | None = (
        None  # why a view's move is illegal, where `legal` lists only some
    )

    shown: Callable[[Any], Json]  # a view, with the sums that the table shows
    hand_result: Callable[[Json, Seat], Json]  # `FinishedHand.result`, as a seat is shown it
    replayed: Callable[[Sequence[Any], Seat], Json]  # a hand's states, with every card face up
    mark: Callable[[Json], str]  # a seat's hand result as one emoji, for the Daily's share text

    measures: Mapping[str, Measure]  # how good the cards were
    tallied: Mapping[str, Collection[str]] = field(default_factory=dict)  # hands won that statistics count, by outcome
    firsts: Mapping[str, Collection[str]] = field(default_factory=dict)  # an outcome, and those that include it
    ways_to_win: Mapping[str, str] = field(default_factory=dict)  # the arena's rows: an outcome, and any rule it needs
    star: str = ""  # the one of `firsts` that a Daily counts apart
    margin_band: int = 50  # in one bar of a leaderboard's picture
    averages: Callable[[Sequence[Json]], Json] | None = None  # of a seat's latest hand results

    draws_for_deal: bool = True  # or else the computer or the host deals first
    scores_in_hand: bool = False  # so the score is not known without the hand in play
    heading: Callable[[Any, Seat], Json] | None = None  # more fields for every reply about a match
    take_back: Callable[[Any, Seat], State] | None = None  # or an `IllegalError`
    can_take_back: Callable[[Any, Seat], bool] | None = None

    def allows(self, view: View, move: str) -> bool:
        return move in map(str, view.legal) or bool(self.refusal and move != DEAL and not self.refusal(view, move))

    def __reduce__(self) -> tuple[Callable[[str], "Game"], tuple[str]]:
        """Another process has the registry too."""
        return _registered, (self.id,)


def _registered(game_id: str) -> Game:
    game: Game = import_module("ginrummy.games.registry").GAMES[game_id]
    return game

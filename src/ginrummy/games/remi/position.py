"""One player's turn, and the rule that forbids any move in it. None of it needs a tile that they cannot know."""

from typing import NamedTuple

from ginrummy.games.remi.house import Rules
from ginrummy.games.remi.melds import Meld, judged, meld_of
from ginrummy.games.remi.moves import ADD, DISCARD, DRAW, SWAP, TAKE, Move
from ginrummy.games.remi.tiles import JOKER, POINTS, Tiles, in_order, printed
from ginrummy.games.twins import lacking, without
from ginrummy.language.marks import Cause, why

FIRST_TURNS = 2
LEAST_TO_REACH_BACK = 4  # tiles on the rack


class Position(NamedTuple):
    rules: Rules
    cards: Tiles
    row: Tiles
    stock: int
    table: tuple[Meld, ...]
    begun: int  # a bit for each meld on the table that this player began, so none until they open
    laid: int  # points
    turn: int  # how many tiles have been thrown in the hand
    has_drawn: bool  # or taken, or need not
    may_add: bool  # they had opened before this turn

    @property
    def first_takeable(self) -> int:
        """The earliest place in the row that the rules let them take from, whatever lies there."""
        if self.turn < FIRST_TURNS:
            return len(self.row)
        return 1 if self.begun and len(self.cards) >= LEAST_TO_REACH_BACK else max(len(self.row) - 1, 1)

    def fits(self, tile: str) -> bool:
        """Some meld on the table would take it from this player, once they may add."""
        melds = (meld for place, meld in enumerate(self.table) if tile != JOKER or self.begun >> place & 1)
        return any(tile == fitting for meld in melds for _, fitting in meld.fits)

    def from_rack(self, move: Move) -> Tiles:
        """What a move that lays tiles takes from the rack."""
        tiles = sum(move.melds, (move.tile,) if move.tile else ())
        if move.word == TAKE:
            return without(tiles, (self.row[move.place],))
        return without(tiles, (JOKER,)) if move.word == SWAP else tiles

    def after_laying(self, move: Move) -> "Position":
        """After a legal lay, take, add or swap."""
        word, place, end, tile, _ = move
        cards, row, table = without(self.cards, self.from_rack(move)), self.row, self.table
        melds = tuple(map(meld_of, move.melds))
        laid = self.laid + sum(meld.points for meld in melds)
        if word == TAKE:
            cards, row = in_order(cards + row[place + 1 :]), row[:place]
        elif tile:
            changed = table[place].added(end, tile) if word == ADD else table[place].swapped(tile)
            table = (*table[:place], meld_of(changed), *table[place + 1 :])
            laid += POINTS[tile] - POINTS[JOKER] * (word == SWAP)
        begun = self.begun | (1 << len(melds)) - 1 << len(table)
        return Position(self.rules, cards, row, self.stock, table + melds, begun, laid, self.turn, True, self.may_add)

    def refusal(self, move: Move) -> Cause | None:
        word = move.word
        if word == DRAW:
            return self._of_drawing_again() if self.has_drawn else None
        if word != DISCARD and self.turn < FIRST_TURNS:
            return why("first-turn", "Nobody lays or takes tiles in their first turn.")
        if word == TAKE:
            return self._of_drawing_again() if self.has_drawn else self._of_taking(move) or self._of_laying(move)
        if not self.has_drawn:
            return why("draw-first", "First draw from the stock, or take from the row.")
        if word == DISCARD:
            return None if move.tile in self.cards else self._not_held(move.tile)
        return (self._of_changing(move) if move.tile else None) or self._of_laying(move)

    def _of_drawing_again(self) -> Cause:
        if not self.turn:
            return why("throw-to-start", "You have 15 tiles, so you start by throwing one.")
        return why("already-drawn", "You have had your tile for this turn. End it by throwing one.")

    def _of_taking(self, move: Move) -> Cause | None:
        if move.place >= len(self.row):
            return why("not-in-row", "The row has no tile in that place.")
        if not move.place:
            return why("dead-tile", "The first tile of the row can never be taken.")
        if move.place < self.first_takeable:
            if not self.begun:
                return why("last-tile-only", "Until you have opened, you may take only the last tile of the row.")
            return why("rack-too-small", "To take an earlier tile, you need at least four on your rack.")
        if (tile := self.row[move.place]) not in move.melds[0]:
            return why("taken-not-laid", "To take %(tile)s, lay it at once in a new meld.", tile=printed(tile))
        return None

    def _of_changing(self, move: Move) -> Cause | None:
        if not self.begun:
            return why("not-opened", "You may add tiles and swap jokers only once you have opened.")
        if not self.may_add:
            return why("just-opened", "You may add tiles and swap jokers from the turn after your opening.")
        if move.place >= len(self.table):
            return why("no-such-meld", "The table has no meld in that place.")
        meld = self.table[move.place]
        if move.word == SWAP:
            return _of_swapping(meld, move)
        if meld.is_run and not move.end:
            return why("which-end", "Say which end of the run the tile goes on: low or high.")
        if move.end and not meld.is_run:
            return why("set-has-no-ends", "That meld is a set, which has no low or high end.")
        if move.tile == JOKER and not self.begun >> move.place & 1:
            return why("not-your-meld", "A joker may be added only to a meld that you began.")
        longer = judged(meld.added(move.end, move.tile))
        return None if isinstance(longer, Meld) else longer

    def _of_laying(self, move: Move) -> Cause | None:
        needed = self.from_rack(move)
        coming = self.row[move.place + 1 :] if move.word == TAKE else ()
        if tile := lacking(self.cards, needed):
            if not lacking(self.cards + coming, needed):
                return why("not-yet-yours", "The tiles that come with a take can be laid only after it.")
            return self._not_held(tile)
        worth, opens = 0, not self.rules.opening_needs_run
        for meld in map(judged, move.melds):
            if not isinstance(meld, Meld):
                return meld
            worth, opens = worth + meld.worth, opens or meld.opens
        if len(needed) == len(self.cards) and not coming:
            return why("keep-one", "You must keep a tile to throw.")
        if not self.begun and worth < self.rules.opening:
            return why(
                "below-opening",
                "Those melds are worth %(points)s, and you need %(minimum)s to open.",
                points=worth,
                minimum=self.rules.opening,
            )
        if not self.begun and not opens:
            return why("opening-needs-run", "An opening needs a run, or a set of 1s.")
        return None

    def _not_held(self, tile: str) -> Cause:
        if tile in self.cards:
            return why("not-on-rack", "That uses %(tile)s more often than you hold it.", tile=printed(tile))
        return why("not-on-rack", "%(tile)s is not on your rack.", tile=printed(tile))


def _of_swapping(meld: Meld, move: Move) -> Cause | None:
    if not meld.jokers:
        return why("no-joker", "That meld has no joker to swap.")
    if not meld.swaps:
        return why("set-of-three", "A joker can be swapped out of a set only once the set has four tiles.")
    if move.tile not in meld.swaps:
        return why("not-its-tile", "A joker is swapped only for the tile that it stands for.")
    if JOKER not in move.melds[0]:
        return why("joker-not-laid", "The joker that you free must go at once into a new meld.")
    return None

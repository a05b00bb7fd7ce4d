"""A view's moves, each with the chance of winning the match: the engine's outlook for the hand, and then the scores."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import permutations
from pathlib import Path

from ginrummy.games.compiler.jit import Floats, Struct
from ginrummy.games.foresight.mind import NEVER, Outlook, mind_of, stored_layers
from ginrummy.games.foresight.race import Race
from ginrummy.games.remi.engine import bits as b
from ginrummy.games.remi.engine import layout, search
from ginrummy.games.remi.melds import HIGH, LOW, Meld, judged
from ginrummy.games.remi.memory import LATELY, memory_of, unseen_by
from ginrummy.games.remi.moves import ADD, DISCARD, DISCARDS, DRAW, LAY, SWAP, TAKE, Move, meaning
from ginrummy.games.remi.position import Position
from ginrummy.games.remi.scoring import ATU
from ginrummy.games.remi.tiles import COLOURS, HIGH_ONE, JOKER, NUMBER, Tiles, tile_at
from ginrummy.games.remi.view import View
from ginrummy.games.seats import Seat

SHIPPED = Path(__file__).with_name("hard-1.npz")
RACE = Race(spread=230.0, winners_points=245.0, total_share=0.5, tie_break=1e-5)
_DOUBT = 1.8  # times the variance foretold, so that chances match results

_AT = {
    1 << place * b.STEP + lane: tile_at(place, colour)
    for place in range(HIGH_ONE, 0, -1)
    for lane, colour in enumerate(COLOURS)
} | {b.JOKER: JOKER}
_BIT = {tile: bit for bit, tile in _AT.items()}
_IMPOSSIBLE = NEVER, 0.0, 0.0


def _bag(tiles: Iterable[str]) -> tuple[int, int]:
    ones = twos = 0
    for bit in map(_BIT.__getitem__, tiles):
        ones, twos = ones | bit, twos | ones & bit
    return ones, twos


@lru_cache(maxsize=4096)
def _shape(meld: Meld) -> tuple[int, int]:
    """Its `places` and its `wild`."""
    if not meld.is_run:
        return _bag(meld.tiles)[0] & b.REAL, b.JOKER * meld.jokers
    first = _BIT[meld.swaps[0] if meld.tiles[0] == JOKER else meld.tiles[0]]
    bits = [first << place * b.STEP for place in range(len(meld.tiles))]
    return sum(bits), sum(bit for bit, tile in zip(bits, meld.tiles, strict=True) if tile == JOKER)


def _tiles(places: int, wild: int) -> Tiles:
    tiles, left = [], int(places | wild)
    while left:
        tiles.append(JOKER if left & -left & wild else _AT[left & -left])
        left &= left - 1
    return tuple(tiles)


def _joined(melds: list[Tiles]) -> tuple[Tiles, ...]:
    """The search lays a long run as short ones, and a person would not. The first meld stays first."""
    for (first, low), (second, high) in permutations(enumerate(melds), 2):
        if NUMBER[low[0]] != NUMBER[low[1]] and isinstance(judged(low + high), Meld):
            melds[min(first, second)] = low + high
            del melds[max(first, second)]
            return _joined(melds)
    return tuple(melds)


def best_melds(tiles: Tiles) -> tuple[Tiles, ...]:
    """Those that lay the most points, from a rack of any size."""
    work = layout.new_work(memory=1 << 16)
    work.tables["ones"], work.tables["twos"] = _bag(tiles)
    search.think(work, mind_of(stored_layers(SHIPPED)), search.TO_PACK)
    plan = work.plans[search.PLAYING]
    return _joined([_tiles(play["places"], play["wild"]) for play in work.plays[plan["picks"][: plan["size"]]]])


class Thinker:
    """About one view, in which there is a move to make."""

    def __init__(self, view: View, layers: list[Floats] | None = None) -> None:
        self.view, self.mind, self.work = view, mind_of(layers or stored_layers(SHIPPED)), layout.new_work()
        position, memory, table = view.position, memory_of(view), self.work.tables[search.NOW]
        table["known_ones"], table["known_twos"] = _bag(memory.theirs)
        table["unseen_ones"], table["unseen_twos"] = _bag(unseen_by(view, memory))
        table["thrown"], self._passed = _bag(memory.thrown[-LATELY:])[0], memory.passed
        table["they_hold"], table["stock"], table["turn"] = view.standing.held[1], position.stock, position.turn
        table["twin"], table["their_twin"] = (ATU * (view.twin is seat) for seat in Seat)
        table["opening"], table["needs_run"] = position.rules.opening, position.rules.opening_needs_run
        table["their_laid"], table["may_add"] = view.their_laid, position.may_add
        self._position: Position | None = None

    def _set(self, position: Position) -> None:
        """All that the player's own turn can change."""
        table, rules, row, melds = self.work.tables[search.NOW], position.rules, position.row, position.table
        table["ones"], table["twos"] = _bag(position.cards)
        table["short"], table["lacks_run"] = (
            (0, 0) if position.begun else (max(rules.opening, 1), rules.opening_needs_run)
        )
        table["laid"], table["row_size"], table["meld_count"] = position.laid, len(row), len(melds)
        table["row"][: len(row)], table["passed"] = [_BIT[tile] for tile in row], min(self._passed, len(row))
        if melds:
            table["places"][: len(melds)], table["wild"][: len(melds)] = zip(*map(_shape, melds), strict=True)
            table["is_ours"][: len(melds)] = [position.begun >> place & 1 for place in range(len(melds))]
        self._position = position

    def _think(self, asked: int, position: Position) -> tuple[int, bool]:
        if position is not self._position:
            self._set(position)
        return search.think(self.work, self.mind, asked)

    def _outlooks(self) -> tuple[Outlook, Outlook]:
        playing, out = map(tuple, self.work.plans["outlook"][: search.OUT + 1].tolist())
        playing = playing[0], playing[1], playing[2] * _DOUBT
        return playing if playing[0] > NEVER else _IMPOSSIBLE, out if out[0] > NEVER else _IMPOSSIBLE

    def _chosen(self, which: int) -> list[Struct]:
        plan = self.work.plans[which]
        return [self.work.plays[plan["picks"][pick]] for pick in range(plan["size"]) if plan["chosen"] >> pick & 1]

    def _first_move(self, which: int) -> str:
        """Of a plan. The rest is thought out afresh after it."""
        plays = self._chosen(which)
        if melds := [_tiles(play["places"], play["wild"]) for play in plays if play["kind"] == layout.LAY]:
            return str(Move(LAY, melds=_joined(melds)))
        if not plays:
            return DISCARDS[_AT[self.work.plans[which]["throw"]]]
        kind, target, first, places, wild, *_ = plays[0].item()
        if kind == layout.SWAP:
            return str(Move(SWAP, target, "", _AT[first], (_tiles(places, wild),)))
        meld = self.view.position.table[target]
        end = "" if not meld.is_run else LOW if first < _shape(meld)[0] else HIGH
        return str(Move(ADD, target, end, JOKER if first & wild else _AT[first]))

    def _take(self, place: int, which: int) -> str:
        """With the rest of an opening. Otherwise it has one meld, since the others may need what comes with it."""
        position, taken = self.view.position, self.work.tables[search.TAKEN]
        melds = [_tiles(taken["places"][len(position.table)], taken["wild"][len(position.table)])]
        melds += [] if position.begun else [_tiles(play["places"], play["wild"]) for play in self._chosen(which)]
        return str(Move(TAKE, place, melds=_joined(melds)))

    def outlooks(self, move: str) -> tuple[Outlook, Outlook]:
        """Of playing on and of going out, with the best end to the turn after any legal move."""
        meant, position = meaning(move), self.view.position
        if meant.word in (DRAW, DISCARD):
            self._think(search.TO_DRAW if meant.word == DRAW else _BIT[meant.tile], position)
        else:
            self._think(search.TO_PLAY, position.after_laying(meant))
        return self._outlooks()

    def shortlist(self) -> dict[str, tuple[Outlook, Outlook]]:
        """The search's own moves, which only the scores can decide between: to play on, to go out, and to draw."""
        position = self.view.position
        found: dict[str, tuple[Outlook, Outlook]] = {}

        def note(move: str, which: int) -> None:
            playing, out = found.get(move, (_IMPOSSIBLE, _IMPOSSIBLE))
            found[move] = (playing, self._outlooks()[which]) if which else (self._outlooks()[which], out)

        for asked in (search.TO_PLAY,) if position.has_drawn else (search.TO_TAKE, search.TO_TAKE_AND_GO_OUT):
            place, can_go_out = self._think(asked, position)
            for which, outlook in enumerate(self._outlooks()):
                if outlook[0] > NEVER and (place or position.has_drawn):
                    note(self._take(place, which) if place else self._first_move(which), which)
            if not can_go_out:
                break
        if not position.has_drawn or not found:
            found[self.view.legal[-1]] = self.outlooks(self.view.legal[-1])
        return found

    def chances(self, more: Sequence[str] = ()) -> dict[str, float]:
        """Of the shortlist, and of any `more` moves. With those, each move is weighed for both ends to the turn."""
        found = self.shortlist()
        like = max(playing for playing, _ in found.values())
        for move in dict.fromkeys([*found, *more]) if more else ():
            playing, out = map(max, self.outlooks(move), found.get(move, (_IMPOSSIBLE, _IMPOSSIBLE)))
            found[move] = playing, out
        return RACE.chances(self.view.position.rules.target, self.view.standing.scores, found, like)

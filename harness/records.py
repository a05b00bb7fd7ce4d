"""Matches and records that are too long to play move by move over HTTP."""

import itertools
from collections.abc import Sequence

from sqlalchemy import insert, select

from ginrummy.games.endings import MOST_HANDS
from ginrummy.games.game import DEAL
from ginrummy.games.gin.game import GIN
from ginrummy.play.identity.names import generated_name
from ginrummy.play.match import bot_seat, finding, moves, referee, starting
from ginrummy.play.match.finding import LoadedMatch
from ginrummy.play.runtime.tokens import new_id
from ginrummy.play.site import Site, Visitor
from ginrummy.rules import Rules
from ginrummy.store.database import Database
from ginrummy.store.players import PlayerRow
from ginrummy.store.tables import hands, matches, players, seats

Step = tuple[str, str]  # with its cut


def _void_hand(loaded: LoadedMatch) -> list[Step]:
    """Try cuts until the stock runs out on a player who only draws and throws."""
    pov, cuts = loaded.pov, map(str, itertools.count())
    while True:
        steps = [(DEAL, next(cuts))]
        state = referee.play(pov, loaded.state, DEAL, pov.row.seq, steps[0][1]).state
        while (state := bot_seat.answer(GIN, pov.other, state)).to_move:
            move = next(move for move in map(str, state.view(pov.seat).legal) if move.startswith(("draw", "discard")))
            state = state.play(pov.seat, move)
            steps.append((move, ""))
        if state.scores == (0, 0):
            return steps


def play_steps(site: Site, visitor: Visitor, match_id: str, steps: list[Step]) -> None:
    for seq, (move, cut) in enumerate(steps, finding.own(site, visitor, match_id).row.seq):
        moves.play(site, visitor, match_id, move, seq, cut)


def play_longest_match(site: Site, visitor: Visitor) -> tuple[str, list[Step]]:
    """As many hands as the rules allow, each to the end of the stock. Gives its id, and how it was played."""
    match_id, steps = starting.start(site, visitor, GIN, "easy", Rules(knock_limit=0))["id"], []
    for _ in range(MOST_HANDS):
        hand = _void_hand(finding.load(site, visitor, match_id))
        play_steps(site, visitor, match_id, hand)
        steps += hand
    return match_id, steps


def add_players(database: Database, count: int) -> list[str]:
    """Who came long ago, and have no cookie. Gives their ids."""
    rows = [PlayerRow(new_id(), generated_name(), created_at=0) for _ in range(count)]
    with database.writing() as connection:
        connection.execute(insert(players), [row._asdict() for row in rows])
    return [row.id for row in rows]


def copy_match(database: Database, match_id: str, count: int, owners: Sequence[str] = ()) -> list[str]:
    """That many more of a match, each a second older than the last: its player's, or else one for each owner."""
    with database.writing() as connection:
        match = connection.execute(select(matches).where(matches.c.id == match_id)).mappings().one()
        both = connection.execute(select(seats).where(seats.c.match_id == match_id)).mappings().all()
        played = connection.execute(select(hands).where(hands.c.match_id == match_id)).mappings().all()
        copies = [{**match, "id": new_id(), "started_at": match["started_at"] - 1 - age} for age in range(count)]
        seated = [
            {**seat, "match_id": copy["id"], "player_id": seat["player_id"] and (owner or seat["player_id"])}
            for copy, owner in itertools.zip_longest(copies, owners)
            for seat in both
        ]
        connection.execute(insert(matches), copies)
        connection.execute(insert(seats), seated)
        if played:
            connection.execute(insert(hands), [{**hand, "match_id": copy["id"]} for copy in copies for hand in played])
    return [copy["id"] for copy in copies]

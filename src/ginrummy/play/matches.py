"""Starting, playing and giving up a match. The server is the referee."""

from contextlib import suppress
from typing import NamedTuple

from ginrummy.bots import LEVELS, bot_for
from ginrummy.play import calendar, lesson, limits, players
from ginrummy.play.errors import ConflictError, NotFoundError
from ginrummy.play.opponents import MASTER
from ginrummy.play.recent import Loaded
from ginrummy.play.replaying import finished_hand, fixed_cut, next_row, restore, rules_text, secret_of
from ginrummy.play.shapes import Json, match_json, summary_json
from ginrummy.play.site import Site, Visitor
from ginrummy.play.standing import standing_of
from ginrummy.play.starting import Started, start_once
from ginrummy.play.tokens import as_id, new_id, new_key
from ginrummy.rules import IllegalError, Rules, Seat, shuffled_deck
from ginrummy.rules.match import Match
from ginrummy.rules.moves import DEAL, Move
from ginrummy.store import daily, matches
from ginrummy.store.database import Connection
from ginrummy.store.matches import Kind, MatchRow

PAGE_SIZE = 20
_STALE = "The match has moved on since you last saw it, so this was not played."


class Terms(NamedTuple):
    """What a match is played on. The fields are those of its row."""

    kind: Kind
    level: str
    bot_version: int
    rules: str
    key: str
    fixed_cuts: str | None = None
    day: str | None = None
    challenge_id: str | None = None
    ranked: bool = False


def add(site: Site, connection: Connection, player_id: str, terms: Terms) -> MatchRow:
    if terms.level == MASTER:
        site.opponents.prepare_master()
    row = MatchRow(id=new_id(), player_id=player_id, started_at=site.clock(), **terms._asdict())
    matches.add(connection, row)
    return row


def show_started(site: Site, visitor: Visitor, started: Started) -> Json:
    """A match that has just been added has no hands, so there is nothing to read back."""
    row = started.new_row
    return match_json(row, restore(row), "", site.clock()) if row else show(site, visitor, started.match_id)


def start_on(site: Site, visitor: Visitor, terms: Terms) -> Json:
    request = f"{terms.kind} {terms.day or terms.level} {terms.rules}"
    started = start_once(site, visitor, request, lambda connection, player_id: add(site, connection, player_id, terms))
    return show_started(site, visitor, started)


def start(site: Site, visitor: Visitor, level: str, rules: Rules) -> Json:
    return start_on(site, visitor, Terms(Kind.CASUAL, level, LEVELS[level].version, rules_text(rules), new_key()))


def start_lesson(site: Site, visitor: Visitor) -> Json:
    version = LEVELS[lesson.LEVEL].version
    return start_on(site, visitor, Terms(Kind.LESSON, lesson.LEVEL, version, rules_text(lesson.RULES), lesson.KEY, ""))


def own(site: Site, visitor: Visitor, match_id: str) -> tuple[MatchRow, str]:
    """The visitor's match and its hand results. Someone else's looks just like one that does not exist."""
    with site.database.reading() as connection:
        found = matches.with_results(connection, as_id(match_id), visitor.token_hash)
    if found is None:
        raise NotFoundError("There is no such match, or it is not yours.")
    return found


def show(site: Site, visitor: Visitor, match_id: str) -> Json:
    row, results = own(site, visitor, match_id)
    return match_json(row, restore(row), results, site.clock())


def page_of(site: Site, visitor: Visitor, page: int = 1) -> Json:
    rows = []
    if player := players.find(site, visitor):
        with site.database.reading() as connection:
            rows = matches.of_player(connection, player.id, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1)
    more = len(rows) > PAGE_SIZE
    return {"matches": [summary_json(row) for row in rows[:PAGE_SIZE]], "next_page": page + 1 if more else None}


def to_carry_on(site: Site, visitor: Visitor, most: int) -> tuple[list[Json], bool]:
    """The matches that wait for this player, and whether they have ever finished a hand."""
    player = players.find(site, visitor)
    if player is None:
        return [], False
    with site.database.reading() as connection:
        rows = matches.to_carry_on(connection, player.id, most)
        return [summary_json(row) for row in rows], matches.has_played_a_hand(connection, player.id)


def _load(site: Site, visitor: Visitor, match_id: str) -> Loaded:
    row, results = own(site, visitor, match_id)
    return Loaded(row, results, restore(row), visitor.token_hash)


def _save(site: Site, loaded: Loaded, match: Match, cut: str | None) -> Json:
    """Nothing is acknowledged until it is on disk."""
    row, results, now = loaded.row, loaded.results, site.clock()
    after = next_row(row, match, cut, now)
    ended = finished_hand(after, match.hand, now) if match.hand and after.hands_played > row.hands_played else None
    is_ranked_finish = after.ranked and match.is_over and calendar.is_open(after.day, now)
    with site.database.writing(one_statement=not (ended or is_ranked_finish)) as connection:
        if not matches.advance(connection, row, after, loaded.token_hash if loaded.is_remembered else None):
            raise ConflictError(_STALE)
        if ended:
            matches.add_hand(connection, ended)
            results = f"{results},{ended.result}" if results else ended.result
        if is_ranked_finish and after.day:
            daily.finish_entry(connection, after.day, after.player_id, standing_of(after))
    if not match.is_over:
        site.recent.keep(Loaded(after, results, match, loaded.token_hash, is_remembered=True))
    return match_json(after, match, results, now)


def _play(site: Site, loaded: Loaded, move: Move, seq: int, cut: str) -> Json:
    row = loaded.row
    if seq != row.seq:
        raise ConflictError(_STALE)
    match, hand_cut = loaded.match, row.cut
    if move == DEAL:
        number = row.hands_played + 1
        fixed = fixed_cut(row, number)
        hand_cut = cut if fixed is None else fixed
        match = match.deal(shuffled_deck(secret_of(row, number), hand_cut))
    else:
        match = match.play(Seat.YOU, move)
    while match.turn is Seat.OPPONENT:
        match = match.play(Seat.OPPONENT, bot_for(row.level, row.bot_version)(match.view(Seat.OPPONENT)))
    return _save(site, loaded, match, hand_cut)


def play(site: Site, visitor: Visitor, match_id: str, move: Move, seq: int, cut: str = "") -> Json:
    """The player's move and the computer's answer, as one step."""
    loaded = site.recent.take(match_id, visitor.token_hash) or _load(site, visitor, match_id)
    site.limiter.spend(limits.MOVES, loaded.row.player_id)
    if loaded.row.level == MASTER:
        site.opponents.wait_for_master(visitor.patience)
    if loaded.is_remembered:
        with suppress(ConflictError, IllegalError):  # only the database can say why a move is refused
            return _play(site, loaded, move, seq, cut)
        loaded = _load(site, visitor, match_id)
    return _play(site, loaded, move, seq, cut)


def resign(site: Site, visitor: Visitor, match_id: str, seq: int | None = None) -> Json:
    loaded = _load(site, visitor, match_id)
    if seq not in (None, loaded.row.seq):
        raise ConflictError("The match has moved on since you last saw it, so it was not given up.")
    return _save(site, loaded, loaded.match.resign(), loaded.row.cut)

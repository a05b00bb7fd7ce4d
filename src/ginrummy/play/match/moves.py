"""The path of a move: load, referee, let the bot answer, save, reply."""

from contextlib import suppress
from functools import partial

from ginrummy.play.errors import ConflictError
from ginrummy.play.friends import referee as between_friends
from ginrummy.play.friends import steps
from ginrummy.play.match import bot_seat, finding, referee, replies, taking_back
from ginrummy.play.match.cache import LoadedMatch
from ginrummy.play.match.saving import save, save_as_helped
from ginrummy.play.runtime import limits
from ginrummy.play.site import Site, Visitor
from ginrummy.rules import IllegalError
from ginrummy.rules.moves import Move


def _told(site: Site, saved: LoadedMatch) -> replies.Match:
    """The reply, once any open stream has heard of the step."""
    site.watchers.tell(saved.pov.stamp)
    return replies.whole(saved.pov, saved.state, saved.hands)


def _play(site: Site, visitor: Visitor, loaded: LoadedMatch, move: Move, seq: int, offered_cut: str) -> replies.Match:
    state, cut = referee.play(loaded.pov, loaded.state, move, seq, offered_cut)
    saved = save(site.database, loaded, bot_seat.answer(loaded.pov.other, state), cut)
    if not saved.pov.is_over:
        site.match_cache.keep(saved, visitor.token_hash)
    return _told(site, saved)


def play(site: Site, visitor: Visitor, match_id: str, move: Move, seq: int, cut: str = "") -> replies.Match:
    """The player's move and the bot's answer, as one step."""
    loaded = site.match_cache.take(match_id, visitor.token_hash, site.clock()) or finding.load(site, visitor, match_id)
    site.limiter.spend(limits.MOVES, loaded.pov.player_id)
    if loaded.pov.pairing:
        return steps.take(site, visitor, loaded, partial(between_friends.play, move=move, seq=seq, cut=cut))
    bot_seat.wait_until_ready(site.warm_ups, loaded.pov.other, visitor.patience)
    if loaded.cached_for:
        with suppress(ConflictError, IllegalError):  # only the database can say why a move is refused
            return _play(site, visitor, loaded, move, seq, cut)
        loaded = finding.load(site, visitor, match_id)
    return _play(site, visitor, loaded, move, seq, cut)


def take_back(site: Site, visitor: Visitor, match_id: str, seq: int) -> replies.Match:
    """A step like any other, so `seq` rises although the hand goes back."""
    loaded = finding.load(site, visitor, match_id)
    site.limiter.spend(limits.MOVES, loaded.pov.player_id)
    state = taking_back.before_latest_throw(loaded.pov, loaded.state, seq)
    pov = save_as_helped(site.database, loaded.pov, state)
    return _told(site, LoadedMatch(pov, state, loaded.hands))


def resign(site: Site, visitor: Visitor, match_id: str, seq: int | None = None) -> replies.Match:
    loaded = finding.load(site, visitor, match_id)
    if loaded.pov.pairing:
        return steps.take(site, visitor, loaded, partial(between_friends.resign, seq=seq))
    state = referee.resign(loaded.pov, loaded.state, seq)
    return _told(site, save(site.database, loaded, state, loaded.pov.row.cut))

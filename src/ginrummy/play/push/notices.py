"""What a notice says, from how things stand when it is sent. It is made from names and times, and never from a view."""

from typing import NamedTuple

from ginrummy.games.registry import GAMES
from ginrummy.language.words import gettext as _
from ginrummy.play.match import clock
from ginrummy.play.match.finding import povs_of
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import restore
from ginrummy.play.push.queueing import FOREWARNING
from ginrummy.store import clubs, events, friends, matches, push
from ginrummy.store.database import Connection
from ginrummy.store.push import NoticeRow, Occasion


class Notice(NamedTuple):
    title: str
    body: str
    path: str
    until: float | None = None  # when it stops being true, if nobody does anything
    is_at_table: bool = False


def _turn(pov: Pov, name: str | None, game: str) -> str:
    if pov.row.in_hand:
        return _("%(game)s: it is your move.", game=game)
    if pov.row.hands_played:
        return _("%(game)s: the hand is over, and the next one waits for you.", game=game)
    return _("%(game)s: %(name)s has sat down to play.", game=game, name=name)


def _at_table(connection: Connection, occasion: str, pov: Pov) -> Notice | None:
    terms, people = pov.friends.terms, pov.friends.people
    name, game = people[pov.other.seat].name, _(pov.game.name)
    notice = Notice("", "", f"/play/{pov.row.id}", is_at_table=people[pov.seat].is_present)
    if occasion == Occasion.REMATCH:
        if terms.rematch_by != pov.other.seat or terms.rematch_id or not people[pov.other.seat].friendship:
            return None
        return notice._replace(title=_("%(name)s offers a rematch", name=name), body=game)
    if pov.seat not in clock.awaited(terms, restore(pov.row)):
        return None
    if occasion == Occasion.TURN:
        return notice._replace(title=_("Your turn with %(name)s", name=name), body=_turn(pov, name, game))
    if not (terms.due_at and push.is_running_out(connection, pov.row.id, pov.now, FOREWARNING)):
        return None
    time = clock.time_left(terms.due_at - pov.now)
    body = _("%(game)s: in about %(time)s, %(name)s may claim the match.", game=game, time=time, name=name)
    return notice._replace(title=_("Your time is running out"), body=body, until=terms.due_at)


def _invitation(connection: Connection, match_id: str, player_id: str, now: float) -> Notice | None:
    hosts = [each for each in friends.invitations_to(connection, player_id) if each.row.id == match_id]
    for host in povs_of(connection, hosts, now):
        title = _("%(name)s invites you to play", name=host.friends.people[host.seat].name)
        return Notice(title, _(host.game.name), f"/invite/{host.friends.terms.invitation_id}")
    return None


def _event(connection: Connection, event_id: str, player_id: str, now: float) -> Notice | None:
    for event, progress in events.open_to(connection, player_id, now):
        is_duplicate = event.level is not None
        has_more_to_play = not progress.entries if is_duplicate else progress.finished < progress.entries
        if event.id == event_id and has_more_to_play and (club := clubs.by_id(connection, event.club_id)):
            game = _(GAMES[event.game].name)
            body = _("%(game)s duplicate", game=game) if is_duplicate else _("%(game)s round robin", game=game)
            title = _("A new event at %(club)s", club=club.name)
            return Notice(title, body, f"/clubs/{club.id}/events/{event.id}", event.closes_at)
    return None


def notice_for(connection: Connection, queued: NoticeRow, player_id: str, now: float) -> Notice | None:
    """None if it has gone stale."""
    if queued.occasion == Occasion.EVENT:
        return _event(connection, queued.subject, player_id, now)
    if queued.occasion == Occasion.INVITATION:
        return _invitation(connection, queued.subject, player_id, now)
    povs = povs_of(connection, matches.among(connection, player_id, [queued.subject]), now)
    return _at_table(connection, queued.occasion, povs[0]) if povs else None

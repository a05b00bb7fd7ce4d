"""What a deleted player leaves behind: their friends win what was under way, and no rematch stays on offer."""

from ginrummy.play.friends import referee, steps
from ginrummy.play.friends.steps import Change
from ginrummy.play.match import finding
from ginrummy.play.match.stored import restore
from ginrummy.store import friends
from ginrummy.store.database import Connection


def leave_every_table(connection: Connection, player_id: str, now: float) -> None:
    for pov in finding.povs_of(connection, friends.unsettled(connection, player_id), now):
        state = restore(pov.row)
        no_offer = Change(state, pov.row.cut, pov.friends.terms._replace(rematch_by=None))
        steps.write(connection, pov, no_offer if pov.is_over else referee.resign(pov, state))

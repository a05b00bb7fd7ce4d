"""The site through PgBouncer in transaction mode."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.server import Server
from tests.clients import Player

pytestmark = pytest.mark.slow


def test_a_crowd_plays_whole_matches_through_pgbouncer(pgbouncer):
    with Server(pgbouncer.new_database(), workers=2) as server, ThreadPoolExecutor(4) as pool:
        players = [Player.of(server) for _ in range(4)]
        matches = list(pool.map(lambda player: player.finish(player.daily()), players))
        assert [player.reload(match) for player, match in zip(players, matches, strict=True)] == matches
        assert len(players[0].leaderboard(matches[0]["day"])["entries"]) == 4

from functools import partial

import pytest

from ginrummy.play import upkeep
from ginrummy.play.friends.invitations import MOST_OPEN
from tests.play.friends import Pair, at_once, named

sqlite_only = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def test_looking_takes_no_seat_and_the_first_to_accept_gets_it(site):
    pair, third = Pair(named(site, "Ann"), site.player(), 60, target=50), site.player()
    match, page = pair.invited["match"], pair.invited["path"]
    assert (match["kind"], match["level"], match["opponent"]) == ("friend", None, None)
    terms = {
        "id": pair.invited["id"],
        "inviter": "Ann",
        "game": "gin",
        "for_you": False,
        "rules": {"target": 50},
        "move_seconds": 60,
    }
    assert third.get(pair.link) == terms | {"free": True, "match_id": None}
    assert ("Ann invites you" in third.page(page), dict(third.http.cookies)) == (True, {})

    asks = [player.http.post(f"{pair.link}/accept") for player in (pair.host, pair.guest, pair.guest, pair.host, third)]
    assert [ask.status_code for ask in asks] == [200, 201, 200, 200, 409]
    assert (asks[0].json()["opponent"], asks[1].json()["opponent"]) == (
        None,
        {"name": "Ann", "present": False, "portrait": None},
    )
    assert (third.get(pair.link)["free"], dict(third.http.cookies)) == (False, {})
    assert ("seat is taken" in (taken := third.page(page)), pair.id in taken) == (True, False)
    for player in pair.both:
        assert player.http.get(page, follow_redirects=False).headers["location"] == f"/play/{pair.id}"


def test_of_twenty_who_accept_at_once_one_is_seated(site):
    pair, crowd = Pair(site.player(), None), [site.player() for _ in range(20)]
    answers = at_once(*(partial(player.http.post, f"{pair.link}/accept") for player in crowd))
    assert sorted(answer.status_code for answer in answers) == [201] + [409] * 19
    assert [player.http.get(pair.path).status_code == 200 for player in crowd] == [one.is_success for one in answers]


def test_a_lost_answer_costs_a_newcomer_neither_the_seat_nor_a_second_invitation(site):
    def twice(route):
        key = {"Idempotency-Key": f"{route} 8f14e45f-ceea-467f-a0e6-5b1c7d2a9e33"}
        first, again = (site.player().http.post(route, headers=key) for _ in range(2))
        assert (first.status_code, again.status_code, again.json()) == (201, 201, first.json())
        return first.json()

    twice(f"/api/invitations/{twice('/api/invitations')['id']}/accept")


def test_only_the_inviter_withdraws_and_only_until_it_is_accepted(site):
    pair, taken = Pair(site.player(), site.player()), Pair(site.player(), site.player()).seat()
    assert [player.http.delete(pair.link).status_code for player in (pair.guest, *pair.both)] == [403, 204, 404]
    assert (pair.guest.http.post(f"{pair.link}/accept").status_code, pair.host.get("/api/matches")["matches"]) == (
        404,
        [],
    )
    assert [player.http.delete(taken.link).status_code for player in taken.both] == [409, 403]


def test_a_withdrawal_against_an_acceptance_has_one_winner(site):
    for _ in range(5):
        pair = Pair(site.player(), site.player())
        answers = at_once(
            partial(pair.host.http.delete, pair.link), partial(pair.guest.http.post, f"{pair.link}/accept")
        )
        assert [answer.status_code for answer in answers] in ([204, 404], [409, 201])


def test_unused_invitations_are_cleared_out(site):
    unused, used = Pair(site.player(), None), Pair(site.player(), site.player()).seat()
    found = []
    for days in (upkeep.UNUSED_INVITATION_DAYS - 1, upkeep.UNUSED_INVITATION_DAYS + 1):
        upkeep.clear_out(site.database, site.now + days * 24 * 3600)
        found.append([pair.host.http.get(pair.link).status_code for pair in (unused, used)])
    assert found == [[200, 200], [404, 200]]


@sqlite_only
def test_a_clock_out_of_range_and_too_many_open_invitations_are_refused(site):
    player = site.player()
    for seconds, cause in [(29, "30"), (259_201, "259200"), ("60", "integer")]:
        refused = player.http.post("/api/invitations", json={"move_seconds": seconds})
        assert (refused.status_code, cause in refused.json()["detail"]) == (422, True)
    statuses = [player.http.post("/api/invitations").status_code for _ in range(MOST_OPEN + 1)]
    assert statuses == [201] * MOST_OPEN + [429]

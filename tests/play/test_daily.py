from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text

from ginrummy.games.gin.bots import LEVELS
from ginrummy.games.levels import Version
from ginrummy.store import daily
from ginrummy.store.daily import Daily, DayRow
from tests.clients import DAY, SiteUnderTest, never_knock

# On this key's first deal, a player who keeps the dealt cards sees the stock run out.
VOID_FIRST_HAND = "024b"


def fix_the_day(site, key, day=DAY):
    with site.database.writing() as connection:
        daily.settle_day(connection, Daily("gin", day), DayRow(key, 1))


def deals_seen(player, match, *choice):
    first_views = {}
    for state in player.states(match, *choice):
        first_views.setdefault(state["view"]["hand_number"], state["view"])
    return [(view["cards"], view["upcard"], view["dealer"]) for view in first_views.values()]


def test_the_daily_is_made_once_against_medium_with_a_fixed_cut(site):
    player = site.player()
    first, again = player.http.post("/api/daily"), player.http.post("/api/daily")
    match = first.json()
    assert (first.status_code, again.status_code, again.json()) == (201, 200, match)
    assert (match["day"], match["level"], match["cut"], match["view"]["rules"]) == (DAY, "medium", "", {})
    assert player.finish_hand(player.move(match, "deal", cut="ignored"))["hands"][0]["cut"] == ""
    player.http.post(f"/api/matches/{match['id']}/resign")
    assert player.daily()["id"] == match["id"]


def test_players_who_play_differently_get_the_same_cards_even_after_a_void_hand(site):
    fix_the_day(site, VOID_FIRST_HAND)
    keen, stubborn = site.player(), site.player()
    ours, theirs = deals_seen(keen, keen.daily()), deals_seen(stubborn, stubborn.daily(), never_knock)
    assert stubborn.daily()["hands"][0]["outcome"] == "void" != keen.daily()["hands"][0]["outcome"]
    both = min(len(ours), len(theirs))
    assert both >= 3
    assert ours[:both] == theirs[:both]


def test_another_day_and_another_installation_have_other_deals(site, tmp_path):
    today = site.player().daily()["seal"]
    with SiteUnderTest(f"sqlite:///{tmp_path}/other.db") as other:
        assert other.player().daily()["seal"] != today
    site.now += 86400
    assert site.player().daily()["seal"] != today


def test_twenty_requests_at_once_from_one_player_make_one_match(site):
    player = site.player()
    player.get("/api/me")
    with ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(lambda _: player.http.post("/api/daily"), range(20)))
    assert sorted(answer.status_code for answer in answers) == [200] * 19 + [201]
    assert len({answer.json()["id"] for answer in answers}) == 1


def test_twenty_first_players_at_once_get_one_deal(site):
    with ThreadPoolExecutor(20) as pool:
        matches = list(pool.map(lambda player: player.daily(), [site.player() for _ in range(20)]))
    assert (len({match["id"] for match in matches}), len({match["seal"] for match in matches})) == (20, 1)


def test_a_match_that_crosses_midnight_counts_for_the_day_it_began(site):
    player = site.player()
    site.set_clock("2027-01-31T23:59")
    match = player.move(player.daily(), "deal")
    assert player.get("/api/daily")["seconds_to_next"] == 60
    site.set_clock("2027-02-01T01:59")
    today = player.get("/api/daily")
    assert (today["day"], today["match"], today["yesterday"]["id"]) == ("2027-02-01", None, match["id"])
    assert "Finish yesterday" in player.page("/")
    assert player.finish(match)["hands"][0]["secret"] is None
    assert (player.leaderboard()["you"]["status"], player.leaderboard("2027-02-01")["players"]) == ("finished", 0)


def test_a_finish_after_the_close_ranks_equal_last_with_giving_up(site):
    late, quitter, finisher = site.player(), site.player(), site.player()
    match = late.daily()
    quitter.resign(quitter.daily())
    finisher.finish(finisher.daily(), never_knock)
    assert (late.leaderboard()["players"], late.leaderboard()["you"]) == (2, None)
    site.set_clock("2027-02-01T02:00")
    assert late.get("/api/daily")["yesterday"] is None
    late.finish(match)
    entries = late.leaderboard()["entries"]
    assert [(entry["rank"], entry["status"]) for entry in entries] == [
        (1, "finished"),
        (2, "gave-up"),
        (2, "out-of-time"),
    ]
    assert late.get("/api/me")["statistics"]["daily"]["played"] == 0
    endings = [player.leaderboard()["match"]["share"].splitlines()[-1] for player in (late, quitter, finisher)]
    assert endings == ["Out of time", "Gave up", f"Lost, {entries[0]['margin']}"]
    late.http.delete("/api/me")
    assert quitter.leaderboard()["players"] == 2


def test_a_streak_runs_over_a_months_end_and_a_missed_day_ends_it(site):
    player = site.player()

    def streaks_on(day, *, play):
        site.set_clock(f"{day}T12:00")
        if play:
            player.finish(player.daily(), never_knock)
        record = player.get("/api/me")["statistics"]["daily"]
        return record["current_streak"], record["longest_streak"]

    assert streaks_on("2027-01-31", play=True) == (1, 1)
    assert streaks_on("2027-02-01", play=True) == (2, 2)
    assert streaks_on("2027-02-02", play=False) == (2, 2)
    assert streaks_on("2027-02-03", play=False) == (0, 2)
    assert streaks_on("2027-02-03", play=True) == (1, 2)


def test_a_future_or_malformed_day_is_refused(site):
    http = site.player().http
    for day, status in [
        ("2027-02-01", 404),
        ("2027-02-30", 422),
        ("20270131", 422),
        ("today", 422),
        ("0000-01-01", 422),
    ]:
        assert http.get(f"/api/daily/{day}/leaderboard").status_code == status
        assert http.post(f"/api/daily/{day}/matches").status_code == status
    assert http.get("/api/daily/0001-01-01/leaderboard").json()["players"] == 0


def test_a_closed_day_can_be_played_unranked_and_outside_the_statistics(site):
    seal, player = site.player().daily()["seal"], site.player()
    site.set_clock("2027-02-01T01:00")
    assert player.http.post(f"/api/daily/{DAY}/matches").status_code == 403
    site.set_clock("2027-02-01T02:00")
    assert f"/daily/{DAY}" in player.page("/daily/archive")
    match = player.post(f"/api/daily/{DAY}/matches")
    assert (match["seal"], match["ranked"]) == (seal, False)
    assert player.finish(match)["hands"][0]["secret"]
    assert (player.leaderboard()["you"], player.get("/api/me")["statistics"]["classic"]["hands"]) == (None, 0)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_in_its_last_two_hours_a_day_is_not_in_the_archive_and_invites_only_those_who_began(site):
    began, stranger = site.player(), site.player()
    began.daily()

    def are_invited():
        return ["You could be first" in player.page(f"/daily/{DAY}") for player in (began, stranger)]

    assert are_invited() == [True, True]
    site.set_clock("2027-02-01T01:59")
    assert are_invited() == [True, False]
    for path in ("/daily/archive", "/daily/archive?before=2027-02-01"):
        assert f"/daily/{DAY}" not in stranger.page(path)
    site.set_clock("2027-02-01T02:00")
    assert (are_invited(), "too late for the leaderboard" in began.page(f"/daily/{DAY}")) == (
        [False, False],
        True,
    )


def test_past_the_cap_a_try_is_playable_but_unranked_and_deleting_frees_none(site):
    site.site.ranked_starts = 2
    first, second, third = (site.player("203.0.113.9") for _ in range(3))
    assert [first.daily()["ranked"], second.daily()["ranked"]] == [True, True]
    first.http.delete("/api/me")
    match = third.finish(third.daily())
    assert (match["ranked"], third.leaderboard()["players"]) == (False, 0)
    assert third.leaderboard()["match"]["share"].endswith("(unranked)")
    assert "Unranked" in third.page(f"/play/{match['id']}")
    assert site.player("203.0.113.10").daily()["ranked"]
    with site.database.reading() as connection:
        assert "203.0.113" not in str(connection.execute(text("SELECT * FROM daily_starts")).all())


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_day_keeps_its_version_of_medium_when_a_new_one_arrives(site, monkeypatch):
    def version_met():
        player = site.player()
        return player.get(f"/api/matches/{player.daily()['id']}/record")["bot_version"]

    before = version_met()
    monkeypatch.setitem(LEVELS["medium"].versions, before + 1, Version("ginrummy.games.gin.bots.hard"))
    assert version_met() == before
    site.now += 86400
    assert version_met() == before + 1

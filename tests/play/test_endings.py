"""What a finished match is said to mean: every first is true, on any device, and help is never hidden."""

import re
from collections import Counter

import pytest

from ginrummy.games.gin.bots import LEVELS
from ginrummy.games.gin.game import GIN
from ginrummy.play.match.starting import Terms, start_on
from ginrummy.play.match.stored import rules_text
from ginrummy.play.site import Visitor
from ginrummy.rules import Rules
from ginrummy.store import matches
from ginrummy.store.modes import Kind
from ginrummy.web.visitors import COOKIE
from tests.clients import DAY
from tests.endings import YOUR_GIN, YOUR_KNOCK
from tests.play.friends import named, seated, second_device
from tests.play.test_daily import fix_the_day

SHORT_DAILY = "08ab"
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def start(site, player, key, level="easy", target=1, **more):
    """On deals that the test knows, a minute after whatever came before."""
    site.now += 60
    terms = Terms(
        GIN, Kind.CASUAL, level, LEVELS[level].version, rules_text(Rules(target=target, **more)), key, fixed_cuts=""
    )
    return start_on(site.site, Visitor(player.http.cookies[COOKIE], ""), terms)


def ending(player, match):
    return player.get(f"/api/matches/{match['id']}/ending")


def win(site, player, key=YOUR_KNOCK, *, helped=False, **terms):
    match = start(site, player, key, **terms)
    if helped:
        with site.database.writing() as connection:
            seated_match = matches.of_device(
                connection, match["id"], Visitor(player.http.cookies[COOKIE], "").token_hash
            )
            matches.mark_helped(connection, match["id"], seated_match.own.player_id)
    assert player.finish(match)["result"]["winner"] == "you"
    return match


def test_a_first_is_claimed_once_on_whichever_device_and_is_still_there_later(site):
    phone = named(site, "Ann")
    tablet = second_device(site, phone)
    first, gin, another = win(site, phone), win(site, tablet, YOUR_GIN), win(site, phone, YOUR_GIN)
    for device in (phone, tablet):
        assert [ending(device, match)["firsts"] for match in (first, gin, another)] == [["win"], ["gin"], []]
    assert ending(phone, win(site, phone, level="medium"))["firsts"] == ["win"]


def test_a_first_win_without_help_comes_after_any_with_it(site):
    player = named(site, "Ann")
    wins = [win(site, player, helped=helped) for helped in (True, True, False, False)]
    assert [ending(player, match)["firsts"] for match in wins] == [["win"], [], ["win-without-help"], []]


@on_sqlite
def test_a_gin_in_a_match_left_unfinished_was_the_first_and_the_guided_hand_is_no_match(site):
    player = named(site, "Ann")
    lesson = player.post("/api/lesson")
    while not lesson["result"]:
        lesson = player.move(lesson, lesson["advice"])
    assert ending(player, lesson) == {"firsts": [], "wins_in_a_row": 0, "daily": None}
    assert player.finish_hand(start(site, player, YOUR_GIN, target=500))["hands"][0]["outcome"] == "gin"
    assert ending(player, win(site, player, YOUR_GIN))["firsts"] == ["win"]


def test_a_loss_to_that_level_ends_a_run_of_wins(site):
    player = named(site, "Ann")
    played = [win(site, player), player.resign(start(site, player, YOUR_KNOCK, "hard")), win(site, player)]
    played += [player.resign(start(site, player, YOUR_KNOCK)), win(site, player)]
    assert [ending(player, match)["wins_in_a_row"] for match in played] == [1, 0, 2, 0, 1]


@on_sqlite
def test_each_friend_has_an_ending_of_their_own_and_nobody_has_one_early(site):
    pair = seated(site).deal()
    assert pair.host.http.get(f"{pair.path}/ending").json()["detail"].startswith("This match is not over")
    assert pair.host.http.get(f"{pair.path}/review/digest").status_code == 422
    pair.guest.resign({"id": pair.id})
    assert [player.get(f"{pair.path}/ending")["firsts"] for player in pair.both] == [["win"], []]
    assert site.player().http.get(f"{pair.path}/ending").status_code == 404


@on_sqlite
def test_a_daily_gives_its_rank_and_the_streak_as_it_stood_that_day(site):
    player, quitter, late = site.player(), site.player(), site.player()
    for day in (DAY, "2027-02-01"):
        fix_the_day(site, SHORT_DAILY, day)
    first, unfinished = player.finish(player.daily()), late.daily()
    quitter.finish(quitter.daily())
    site.set_clock("2027-02-01T12:00")
    second, given_up = player.finish(player.daily()), quitter.resign(quitter.daily())
    assert [ending(*each)["daily"] for each in ((player, first), (player, second), (quitter, given_up))] == [
        {"rank": 1, "players": 3, "closed": True, "in_time": True, "streak": 1},
        {"rank": 1, "players": 2, "closed": False, "in_time": True, "streak": 2},
        {"rank": 2, "players": 2, "closed": False, "in_time": True, "streak": 0},
    ]
    too_late = ending(late, late.finish(unfinished))["daily"]
    assert too_late == {"rank": 3, "players": 3, "closed": True, "in_time": False, "streak": 0}


@pytest.mark.slow
@on_sqlite
def test_the_digest_is_the_reviews_own_count_and_words(site):
    player = named(site, "Ann")
    path = f"/api/matches/{win(site, player)['id']}/review"
    digest, review = player.review(f"{path}/digest"), player.review(path)
    assert +Counter(digest["grades"]) == Counter(decision["grade"] for decision in review["decisions"])
    assert digest["overview"] == review["overview"]


@on_sqlite
def test_a_match_has_the_same_score_on_every_page_that_lists_it(site):
    fix_the_day(site, SHORT_DAILY)
    player = named(site, "Ann")
    casual, daily = player.reload(win(site, player)), player.finish(player.daily())
    challenge = player.post(f"/api/matches/{casual['id']}/challenge")["path"]
    for match, own_page in ((casual, challenge), (daily, "/daily")):
        score, totals = match["view"]["scores"], match["result"]["totals"]
        for path in ("/matches", f"/review/{match['id']}", own_page):
            page = player.page(path)
            assert "{you}–{opponent}".format(**score) in page, path
            shows_totals = re.search(r"\b{you}(–| to ){opponent}\b".format(**totals), page) is not None
            assert shows_totals == ("With bonuses" in page) == (path == own_page), path

"""Every game but the first has all that a match can be part of, and keeps it apart from the others'."""

import pytest

from ginrummy.games.registry import DEFAULT, GAMES
from ginrummy.games.seals import seal_of
from harness.strategy import SHORT, simple_move
from tests.cli.running import ginrummy
from tests.clients import DAY
from tests.play.friends import Pair, at_once, named

OTHER_GAMES = pytest.mark.parametrize("game", [game for game in GAMES if game != DEFAULT.id])

# A whole match of Canasta is some 250 moves.
WHOLE_MATCHES = pytest.mark.parametrize(
    "game", [pytest.param(game, marks=[pytest.mark.slow] * (game == "canasta")) for game in GAMES if game != DEFAULT.id]
)


def start(player, game, level="easy", **rules):
    return player.post("/api/matches", {"game": game, "level": level, "rules": rules})


def dealt_to_friends(site, move_seconds=None):
    pair = Pair(named(site, "Ann"), named(site, "Bob"), move_seconds, game="cribbage").seat().deal()
    return pair, [player.get(pair.path) for player in pair.both]


def test_the_games_are_listed_and_named_as_people_type_them(site):
    player = site.player()
    assert [(game["id"], game["path"], game["levels"][:3]) for game in player.get("/api/games")["games"]] == [
        ("gin", "/", ["easy", "medium", "hard"]),
        *((game, f"/{game}", ["easy", "medium", "hard"]) for game in list(GAMES)[1:]),
    ]
    assert [start(player, typed)["game"] for typed in (" Cribbage", "GIN RUMMY", None)] == ["cribbage", "gin", "gin"]
    for body, cause in [
        ({"game": "bridge", "level": "easy"}, "There is no game 'bridge'. The games are gin, cribbage, chinchon"),
        ({"game": "cribbage", "level": "master"}, "The levels are easy, medium, hard."),
        ({"game": "cribbage", "level": "easy", "rules": {"oklahoma": True}}, "There is no rule 'oklahoma'."),
        ({"game": "cribbage", "level": "easy", "rules": {"target": 100}}, "must be one of"),
    ]:
        assert cause in player.http.post("/api/matches", json=body).json()["detail"]
    assert player.http.get("/api/daily?game=bridge").status_code == 422


@WHOLE_MATCHES
def test_a_match_has_hints_a_record_a_replay_a_review_and_its_own_statistics(site, game):
    player = site.player()
    match = player.move(start(player, game, "hard"), "deal", cut="Mine")
    path = f"/api/matches/{match['id']}"
    hint = player.get(f"{path}/hint")
    assert (
        hint["seq"],
        GAMES[game].allows(GAMES[game].read_view(match["view"]), hint["moves"][0]["move"]),
        bool(hint["moves"][0]["reasons"]),
    ) == (
        1,
        True,
        True,
    )
    assert (match["mode"]["take_backs"], player.http.post(f"{path}/take-back", json={"seq": 1}).status_code) == (
        False,
        404,
    )
    seal, match = match["seal"], player.finish(match)
    assert (seal_of(match["hands"][0]["secret"]), match["hands"][0]["cut"], match["helped"]) == (seal, "Mine", True)
    assert match["result"]["totals"]["you"] == sum(hand["points"]["you"] for hand in match["hands"])
    record = player.http.get(f"{path}/record")
    assert (record.json()["version"], record.json()["game"], record.json()["hands"][0]["moves"][0].keys()) == (
        3,
        game,
        {"by", "move"},
    )
    assert "hard makes from its own view alone" in ginrummy("verify", "-", given=record.text).out
    assert [hand["result"] for hand in player.get(f"{path}/replay")["hands"]] == match["hands"]
    review = player.review(f"{path}/review")
    assert sum(player.review(f"{path}/review/digest")["grades"].values()) == len(review["decisions"]) > 0
    assert player.get(f"{path}/review?hand=1")["decisions"] == [
        each for each in review["decisions"] if each["hand_number"] == 1
    ]
    assert player.http.get(f"{path}/review?checked=true").status_code == 404
    me = player.get("/api/me")
    assert (list(me["games"]), me["games"][game]["classic"]["hands"], me["statistics"]["classic"]["hands"]) == (
        [game],
        len(match["hands"]),
        0,
    )
    assert (player.get("/api/me/rating")["pending"], player.get("/api/puzzles/mistakes")["unsearched"]) == (0, 0)
    assert player.get("/api/me/export")["matches"][0]["record"] == record.json()


@OTHER_GAMES
def test_each_game_has_a_daily_of_its_own(site, game):
    ann, bob = named(site, "Ann"), named(site, "Bob")
    gin, anns, bobs = ann.daily(), *(player.post(f"/api/daily?game={game}") for player in (ann, bob))
    assert gin["seal"] != anns["seal"] == bobs["seal"]
    assert (anns["level"], anns["first_dealer"], ann.post(f"/api/daily?game={game}")["id"]) == (
        "medium",
        bobs["first_dealer"],
        anns["id"],
    )
    anns = ann.finish(anns)
    board, totals = ann.get(f"/api/daily/{DAY}/leaderboard?game={game}"), anns["result"]["totals"]
    assert (board["players"], board["you"]["margin"], ann.leaderboard()["players"]) == (
        1,
        (totals["you"] - totals["opponent"]) * (-1 if game == "chinchon" else 1),  # where low is good
        0,
    )
    title, marks, _ = board["match"]["share"].splitlines()
    assert (title, len(marks)) == (f"{GAMES[game].name} Daily {DAY}", len(anns["hands"]))
    streaks = {id: statistics["daily"]["current_streak"] for id, statistics in ann.get("/api/me")["games"].items()}
    assert streaks == {"gin": 0, game: 1}
    record = ann.http.get(f"/api/matches/{anns['id']}/record")
    assert (
        record.json()["hands"][0]["secret"],
        len(record.json()["hands"][0]["deck"]) < len(GAMES[game].pack(GAMES[game].rules())),
    ) == (
        None,
        True,
    )
    assert "Not checked: the deals" in ginrummy("verify", "-", given=record.text).out
    assert ann.post(f"/api/matches/{anns['id']}/challenge")["path"] == f"/{game}/daily"
    ann.http.delete("/api/me").raise_for_status()
    assert bob.get(f"/api/daily/{DAY}/leaderboard?game={game}")["players"] == 0
    site.now += 2 * 86_400
    assert bob.post(f"/api/daily/{DAY}/matches?game={game}")["seal"] == bobs["seal"]


@WHOLE_MATCHES
def test_a_challenge_has_its_makers_deals_and_dealer(site, game):
    ann, bob, cy = (named(site, name) for name in ("Ann", "Bob", "Cy"))
    made = ann.finish(start(ann, game))
    challenge = "/api/challenges/" + ann.post(f"/api/matches/{made['id']}/challenge")["id"]
    assert bob.finish(bob.post(f"{challenge}/matches"))["hands"] == made["hands"]
    given_up = cy.resign(cy.move(cy.finish_hand(cy.post(f"{challenge}/matches")), "deal"))
    results = {line["name"]: (line["rank"], line["result"]) for line in ann.get(challenge)["results"]}
    assert results == {"Ann": (1, made["result"]), "Bob": (1, made["result"]), "Cy": (3, given_up["result"])}


@OTHER_GAMES
def test_the_first_dealer_is_drawn_and_a_rematch_swaps_it(site, game):
    player = site.player()
    assert {start(player, game)["first_dealer"] for _ in range(16)} == {"you", "opponent"}
    pair = Pair(player, named(site, "Bob"), game=game, **SHORT[game]).seat().finish()
    first = player.get(pair.path)
    assert first["head_to_head"]["you"] + first["head_to_head"]["opponent"] == 1
    pair.guest.post(f"{pair.path}/rematch")
    rematch = player.post(f"{pair.path}/rematch")
    assert (rematch["game"], rematch["first_dealer"] != first["first_dealer"]) == (game, True)
    for friend in pair.both:
        assert "The record holds" in ginrummy("verify", "-", given=friend.http.get(f"{pair.path}/record").text).out


@OTHER_GAMES
def test_the_guided_hand_advises_each_move_and_house_rules_are_kept_by_game(site, game):
    player = site.player()
    match = player.post(f"/api/lesson?game={game}")
    while not match["hands"]:
        match = player.move(match, match["advice"])
    presets = player.get(f"/api/presets?game={game}")
    chosen = {"preset": "oklahoma", f"{game}_preset": list(presets)[1], "game": game}
    assert player.http.patch("/api/me/settings", json=chosen).json() == chosen
    assert player.http.patch("/api/me/settings", json={f"{game}_preset": "oklahoma"}).status_code == 422


def test_both_put_in_the_crib_at_once_and_neither_is_played_twice(site):
    pair, matches = dealt_to_friends(site)
    assert [match["friend"]["awaiting"] for match in matches] == [["you", "opponent"]] * 2
    sending = [
        lambda p=player, m=match: p.send(m, simple_move(m["view"]))
        for player, match in zip(pair.both, matches, strict=True)
    ]
    assert sorted(reply.status_code for reply in at_once(*sending, *sending)) == [200, 200, 409, 409]
    after = pair.host.get(pair.path)
    assert (after["seq"], after["view"]["held"], after["view"]["starter"] is None) == (
        matches[0]["seq"] + 2,
        {"you": 4, "opponent": 4},
        False,
    )
    leader = next(player for player in pair.both if player.get(pair.path)["view"]["legal"])
    stale = leader.get(pair.path)
    assert leader.send(stale | {"seq": stale["seq"] - 1}, simple_move(stale["view"])).status_code == 409


@pytest.mark.parametrize(("waited", "left"), [(40, 20), (70, 60)])
def test_one_friends_crib_does_not_restart_the_others_clock_unless_both_were_late(site, waited, left):
    pair, (hosts, _) = dealt_to_friends(site, 60)
    site.site.heartbeat.settle_clocks()
    site.now += waited
    assert pair.claim(pair.host).status_code == 409
    pair.host.move(hosts, simple_move(hosts["view"]))
    site.now += left - 1
    assert pair.claim(pair.host).status_code == 409
    site.now += 1
    assert pair.claim(pair.host).json()["result"]["claimed"]

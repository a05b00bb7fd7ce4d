"""Each game has all the shared pages, dressed as its own."""

import re

import pytest

from ginrummy.games.card import BY_NAME
from ginrummy.games.chinchon.house import Rules
from ginrummy.games.chinchon.melds import best_layout
from ginrummy.games.chinchon.showdown import close_of
from ginrummy.games.cribbage import analyser
from ginrummy.games.cribbage.scoring import pegged
from ginrummy.games.registry import GAMES
from ginrummy.web.own_pages import in_game, own_pages
from tests.clients import DAY
from tests.play.friends import named

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def title_of(page):
    return re.search("<title>(.*?)</title>", page)[1]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_page_of_a_game_names_it_fetches_no_others_files_and_leads_to_its_own(site, game):
    ann, bob = named(site, "Ann"), named(site, "Bob")
    for player in (ann, bob):
        daily = player.finish(player.post(f"/api/daily?game={game.id}"))
    match = ann.finish(ann.post("/api/matches", {"game": game.id, "level": "easy"}))
    challenge = ann.post(f"/api/matches/{match['id']}/challenge")
    bob.finish(bob.post(f"/api/challenges/{challenge['id']}/matches"))
    own = ["", "/daily", f"/daily/{DAY}", "/daily/archive", "/nowhere", *(f"/{name}" for name in own_pages(game).prose)]
    paths = [
        *(in_game(path, game) or "/" for path in own),
        *(f"{path}?game={game.id}" for path in ("/me", "/matches", "/fair-play")),
        *(f"/review/{daily['id']}", f"/fair-play?match={daily['id']}", challenge["path"]),
        ann.post(f"/api/matches/{match['id']}/replay")["path"],
        f"/invite/{ann.post('/api/invitations', {'game': game.id})['id']}",
    ]
    others = "|".join(other for other in GAMES if other != game.id)
    linked = set()
    for path in paths:
        page = bob.page(path, headers={"accept": "text/html"})
        assert game.name in title_of(page), path
        assert re.findall(rf"/static/\S*/(?:{others})/", page) == [], path
        linked |= set(re.findall(r'<a [^>]*href="(/[^"]*)"', re.search("<header.*?</header>", page)[0]))
    assert bob.http.get(re.search(r'og:image" content="(.*?)"', page)[1]).is_success
    assert [link for link in linked if game.name not in title_of(bob.page(link))] == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_has_words_for_all_that_it_counts(site, game):
    pages = own_pages(game)
    assert [set(each) for each in (pages.firsts, pages.tallied, pages.measures)] == [
        set(each) for each in (game.firsts, game.tallied, game.measures)
    ]
    rules = site.player().page(in_game("/how-to-play", game))
    assert [level.title for level in game.levels.values() if f"({level.title})" not in rules] == []


def test_the_pages_of_no_one_game_follow_the_players_and_the_first_page_stays_gin_rummys(site):
    player = named(site, "Ann")
    player.finish_hand(player.start())
    assert ["Learn in one hand" in player.page(path) for path in ("/", "/cribbage")] == [False, True]
    player.http.patch("/api/me/settings", json={"game": "cribbage"}).raise_for_status()
    assert ["Cribbage" in title_of(player.page(path)) for path in ("/", "/me", "/matches", "/start")] == [
        False,
        *[True] * 3,
    ]
    assert 'href="/me?game=gin"' in player.page("/")
    assert "Gin Rummy · " in re.search('class="rows".*?</ul>', player.page("/cribbage"))[0]


def test_chinchons_pictured_examples_count_what_they_say(site):
    page = site.player().page("/chinchon/how-to-play")
    examples = re.findall(r'data-(held|closed)="(.*?)" data-\w+="(-?\d+)"', page)
    assert {kind for kind, _, _ in examples} == {"held", "closed"}
    for kind, names, points in examples:
        cards = tuple(names.split())
        counted = best_layout(Rules().pack, cards).loose if kind == "held" else close_of(Rules(), cards).points
        assert counted == int(points), cards


def test_cribbages_pictured_examples_score_what_they_say(site):
    page = site.player().page("/cribbage/how-to-play")
    examples = re.findall(r'data-(played|counted)="(.*?)" data-points="(\d+)"', page)
    assert {kind for kind, _, _ in examples} == {"played", "counted"}
    for kind, cards, points in examples:
        if kind == "played":
            scored = sum(each.points for each in pegged(tuple(BY_NAME[name] for name in cards.split())))
        else:
            scored = analyser.counted(cards[:-2], cards[-2:], is_crib=False)["total"]
        assert scored == int(points), cards


def test_a_game_offers_only_the_settings_that_do_something_at_its_table(site):
    def offered(path):
        page = site.player().page(path)
        return [words in page for words in ('name="seen_cards"', 'name="four_colours"', "could knock with")]

    assert list(map(offered, ("/", "/cribbage", "/chinchon"))) == [
        [True, True, True],
        [False, True, False],
        [True, False, False],
    ]

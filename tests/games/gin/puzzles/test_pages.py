import pytest

from ginrummy.games.gin.puzzles.bank import shipped
from ginrummy.play.runtime.background import WarmUps
from ginrummy.store import tables
from tests.games.gin.puzzles.solving import todays
from tests.games.gin.puzzles.test_answers import rows_in

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
PAGES = ("/puzzles", "/puzzles/today", "/puzzles/mistakes")


@pytest.fixture(autouse=True)
def no_warm_up(monkeypatch):
    monkeypatch.setattr(WarmUps, "start", lambda *_: None)


def test_nothing_before_an_answer_depends_on_it(site, monkeypatch):
    """Asked twice, the second time with the figures, the right moves and the themes of today's puzzle changed."""
    player, bank = site.player(), shipped()

    def replies():
        return [player.http.get(path).raise_for_status().text for path in (*PAGES, "/", "/api/puzzles/daily")]

    before, puzzle = replies(), bank[todays(player)["id"]]
    figures = dict(zip(reversed(puzzle.figures), puzzle.figures.values(), strict=True))
    other = puzzle._replace(figures=figures, right=(next(iter(figures)),), themes=(), win_chance=0.5)
    monkeypatch.setitem(bank.entries, puzzle.id, bank.entries[puzzle.id]._replace(line=other.to_line(), themes=()))
    assert bank[puzzle.id].right != puzzle.right
    assert replies() == before
    assert rows_in(site, tables.players) == 0


def test_a_sort_is_read_as_typed_and_an_unknown_one_is_told_the_known(site):
    get = site.player().http.get
    assert "<h1>A safe throw</h1>" in get("/puzzles", params={"theme": " Safe throw "}).text
    assert "<h1>Knocking</h1>" in get("/puzzles?kind=KNOCKING&theme=").text
    unknown = get("/puzzles?theme=luck")
    assert (unknown.status_code, "breaking-a-pair" in unknown.text) == (404, True)


def test_the_mistakes_of_anothers_match_are_not_found(site):
    owner = site.player()
    path = f"/puzzles/mistakes?match={owner.start()['id']}"
    assert [player.http.get(path).status_code for player in (owner, site.player())] == [200, 404]

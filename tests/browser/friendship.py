"""Two people play a match and a rematch on two servers, through all that can come between them."""

from contextlib import contextmanager

from playwright.sync_api import expect
from sqlalchemy import text

from ginrummy.store.database import Database
from ginrummy.web.visitors import COOKIE
from harness.link import Link
from harness.server import Server
from harness.strategy import simple_move
from tests.clients import Player

PATIENCE_MS = 60_000  # news crosses two servers, and a closed stream is noticed only after a while


class InChromium:
    """What the journey asks of a person. Another browser needs only the same few methods."""

    def __init__(self, table):
        self.table, self.page = table, table.page
        self.open, self.play = self.page.goto, lambda _match, move: table.play(move)

    def cookie(self):
        return next(cookie["value"] for cookie in self.page.context.cookies() if cookie["name"] == COOKIE)

    def press(self, selector, until):
        self.page.click(selector)
        self.wait_for(until)

    def write(self, selector, words):
        self.page.fill(selector, words)

    def wait_for(self, selector):
        expect(self.page.locator(selector).first).to_be_visible(timeout=PATIENCE_MS)

    def reads(self, selector, words):
        expect(self.page.locator(selector).first).to_contain_text(words, timeout=PATIENCE_MS)


@contextmanager
def two_servers(cluster):
    with Server(url := cluster.new_database()) as first, Server(url) as second, Link(first) as one, Link(second) as two:
        yield one, two


def a_day_passes(url):
    database = Database(url)
    with database.writing() as connection:
        connection.execute(text("UPDATE matches SET played_at = played_at - 86400, started_at = started_at - 86400"))
        connection.execute(text("UPDATE friend_matches SET due_at = due_at - 86400"))
    database.close()


def play_a_match_and_a_rematch(host, guest, links, target=25):
    """The host's browser uses the first link, and the guest's the second."""
    people, api = (host, guest), {}

    def sign_in(person, link):
        api[person] = Player.of(link.server)
        api[person].http.cookies.set(COOKIE, person.cookie())
        return api[person]

    def latest():
        return api[host].get("/api/matches")["matches"][0]

    def at_rest():
        """Both pages come to the server's state by themselves, and neither warns about a deal."""
        states = {person: api[person].reload(latest()) for person in people}
        for person, match in states.items():
            person.wait_for(f"#table[data-match='{match['id']}'][data-seq='{match['seq']}']:not([data-turn=busy])")
            if match["hands"] and len(match["hands"]) == match["view"]["hand_number"]:
                person.reads("#seal", "Deal checked")
        return states

    def step(then=None):
        """Returns whether there was a move to make."""
        movers = [(person, match) for person, match in at_rest().items() if match["view"]["legal"]]
        if movers and movers[0][1]["view"]["hand_number"]:  # the pages ask for the first deal by themselves
            if then:
                then()
            movers[0][0].play(movers[0][1], simple_move(movers[0][1]["view"]))
        return bool(movers)

    def wait_for_the_deal(first_dealer, other):
        other.wait_for("#table[data-turn=draw]")
        first_dealer.wait_for("#table[data-turn=waiting] .card:not([inert])")

    host.open("/me")
    host.write("#name-field", "Ann")
    host.press("#name-form button", "#name-status:not(:empty)")
    settings = {"speed": "instant", "preset": "custom", "custom_rules": {"target": target}}
    sign_in(host, links[0]).http.patch("/api/me/settings", json=settings).raise_for_status()
    host.open("/")
    host.press("[data-opens=invite]", "#invite")
    host.press("#invite .primary", "#lobby figure svg")
    guest.open(f"/invite/{latest()['friend']['invitation_id']}")
    guest.reads("h1", "Ann invites you")
    guest.write("#seat-field", "A♠ Bob")
    guest.press("#seat-form button", "#table")
    sign_in(guest, links[1]).http.patch("/api/me/settings", json={"speed": "instant"}).raise_for_status()
    wait_for_the_deal(host, guest)
    host.reads("#prompt", "Waiting for A♠ Bob")
    guest.reads("#presence", "Ann is here")

    def restart():
        links[0].server.kill()
        links[0].server.start()

    step()
    guest.open(f"/play/{latest()['id']}")
    step(then=links[0].cut)
    step(then=links[1].cut)
    guest.open("/how-to-play")
    host.reads("#presence", "is away")
    match = api[host].reload(latest())
    host.play(match, simple_move(match["view"]))
    a_day_passes(links[0].database)
    guest.open("/")
    guest.press(".hero a.row", "#table")
    guest.reads("#news", "Ann")
    step(then=restart)
    while step():
        pass

    first = latest()
    host.press("#next", "#sheet")
    host.reads("#head-to-head", "1–0 in matches")
    host.press("#rematch", "#rematch[aria-disabled=true]")
    guest.press("#next", "#sheet")
    guest.reads("#rematch", "Accept rematch")
    guest.press("#rematch", f"#table:not([data-match='{first['id']}'])")
    wait_for_the_deal(guest, host)
    while step():
        pass
    assert [match["result"] is not None for match in api[guest].get("/api/matches")["matches"]] == [True, True]
    assert sum(api[guest].reload(latest())["head_to_head"].values()) == 2

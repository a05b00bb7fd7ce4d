"""Whatever the network does, a page at rest shows the server's state or says what is unsent."""

import random
from contextlib import suppress
from itertools import count

import pytest
from playwright.sync_api import Error, expect

from ginrummy.web.pack import FRENCH
from harness.server import Server
from harness.strategy import simple_move
from tests.browser.tables import EARLY_KNOCK, SHORT_MATCH, without_rollouts
from tests.clients import Player

NO_ANSWER = "Failed to load resource"
FEW_TRIES = 4  # after which a request that the player could make again gives up
FATES = {"answered": 14, "cut": 2, "answer dropped": 2, "delayed": 2, "busy": 1, "proxy's fault": 1}

# In one step, so that the table cannot move on between the look and the press.
PLAY_IF_AT = """([seq, action, card]) => {
  const { dataset } = document.querySelector("#table");
  if (dataset.turn === "busy" || dataset.seq !== String(seq) || !document.querySelector(".card")) return false;
  if (card) document.querySelector(`.card[data-key='${card}']`).click();
  document.getElementById({ deal: "next", discard: "throw" }[action] ?? action).click();
  return true;
}"""
TELL_OF_UNDONE = """addEventListener("DOMContentLoaded", () => {
  const text = document.querySelector("#undone-text");
  const aloud = (node) => node.ariaLabel ?? node.data ?? [...node.childNodes].map(aloud).join("");
  new MutationObserver(() => told(aloud(text))).observe(text, { childList: true });
});"""

pytestmark = pytest.mark.slow


class Network:
    def __init__(self, rng):
        self.rng, self.only_fate = rng, None
        self.delayed, self.fates, self.played = [], set(), {}

    def _deliver(self, route):
        response = route.fetch()
        if response.ok and (body := route.request.post_data_json):
            self.played[body["seq"]] = body["move"]
        return response

    def carry(self, route):
        fate = self.only_fate or self.rng.choices(list(FATES), list(FATES.values()))[0]
        self.fates.add(fate)
        with suppress(Error):  # its page may have been reloaded
            match fate:
                case "answered":
                    route.fulfill(response=self._deliver(route))
                case "delayed":
                    self.delayed.append(route)
                case "busy":
                    route.fulfill(status=503, json={"detail": "Busy."})
                case "proxy's fault":
                    route.fulfill(status=502, body="<h1>Bad gateway</h1>")
                case _:
                    if fate == "answer dropped":
                        self._deliver(route)
                    route.abort()

    def release(self):
        while self.delayed:
            with suppress(Error):
                (route := self.delayed.pop()).fulfill(response=self._deliver(route))


def is_truthful(tabs, match):
    """A tab may be behind while it or another says that it is waiting, but never says so of nothing."""
    states = [
        tab.page.evaluate("""() => ({
          ...document.querySelector("#table").dataset,
          trouble: document.querySelector("#trouble-text").dataset.text ?? "",
          cards: [...document.querySelectorAll(".card:not([inert])")].map((card) => card.dataset.key),
        })""")
        for tab in tabs
    ]
    is_unsent = any(state["trouble"].startswith("Not ") for state in states)
    for state in states:
        is_current = state["turn"] != "busy" and state["seq"] == str(match["seq"])
        if is_current and state["scene"] == "play":
            assert sorted(state["cards"]) == sorted(match["view"]["cards"])
        if not (is_current or state["trouble"] or (is_unsent and state["turn"] != "busy")):
            return False
    return True


def test_a_match_through_cuts_delays_dropped_answers_reloads_and_a_second_tab(visit):
    rng = random.Random(11)
    first, network = visit(expected_error=NO_ANSWER), Network(random.Random(12))
    context, told, chosen = first.page.context, [], set()
    context.expose_function("told", lambda text: told.append(text))
    context.add_init_script(TELL_OF_UNDONE)
    tabs = [first.open_known(SHORT_MATCH), first.second_tab()]
    context.route("**/api/matches/**", network.carry)

    def come_to_rest():
        for _ in range(600):
            if is_truthful(tabs, match := first.match()):
                return match
            first.page.wait_for_timeout(25)
            if rng.random() < 0.1:
                network.release()
        raise AssertionError("A page is neither up to date, nor says why not.")

    while not (match := come_to_rest())["result"]:
        move = simple_move(match["view"])
        movers = rng.sample(tabs, rng.choice([1, 2]))
        network.only_fate = "cut" if movers[1:] else None  # so that neither hears of the other's move
        for tab in movers:
            action, _, card = move.partition(" ")
            if tab.page.evaluate(PLAY_IF_AT, [match["seq"], action, card]):
                chosen.add((match["seq"], move))
            if action == "discard":
                move = max(legal for legal in match["view"]["legal"] if legal != move)
        come_to_rest()
        network.only_fate = None
        if rng.random() < 0.12:
            rng.choice(tabs).page.reload()
        network.release()
        for tab in tabs:
            tab.page.evaluate("document.querySelector('#retry').click()")

    network.only_fate = "answered"
    network.release()
    for tab in tabs:
        expect(tab.page.locator("#table:not([data-turn=busy])")).to_have_attribute("data-seq", str(match["seq"]))
        expect(tab.page.locator("#trouble")).to_be_hidden()
        expect(tab.page.locator("#seal")).not_to_contain_text("Warning")
    lost = [move for seq, move in chosen if network.played[seq] != move]
    assert (network.fates, len(lost) > 0) == (set(FATES), True)
    assert {(seq, move) for seq, move in network.played.items()} <= chosen
    for move in lost:
        assert any(f"your throw of {FRENCH.name(move.split()[1])}" in text for text in told), move


def throw_offline(table, card):
    table.page.route("**/api/**", lambda route: route.abort())
    table.tap(card)
    table.page.click("#throw")
    expect(table.page.locator("#trouble")).to_contain_text("Not confirmed yet: your throw of")
    return table


def test_after_a_reload_an_unsent_throw_is_sent(visit):
    table = throw_offline(visit(expected_error=NO_ANSWER).open_known(EARLY_KNOCK).play("draw"), "JC")
    table.page.reload()
    expect(table.page.locator("#trouble")).to_contain_text("your throw of J")
    assert table.match()["seq"] == 2
    table.page.unroute("**/api/**")
    assert table.settled(after=2).match()["view"]["pile"][-2] == "JC"


def test_after_a_reload_a_throw_that_came_too_late_is_said_not_to_have_been_played(visit):
    table = throw_offline(visit(expected_error=NO_ANSWER).open_known(EARLY_KNOCK).play("draw"), "JC")
    table.move_elsewhere("discard KS")
    table.page.reload()
    table.page.unroute("**/api/**")
    expect(table.page.locator("#undone")).to_contain_text("Not played: your throw of J. Another tab or device")
    table.page.get_by_role("button", name="OK").click()
    assert "JC" in table.settled().hand()
    table.page.reload()
    expect(table.settled().page.locator("#undone")).to_be_hidden()


def test_giving_up_waits_behind_an_unsent_throw_and_try_now_works_in_a_dialog(visit):
    table = throw_offline(visit(expected_error=NO_ANSWER).open_known(EARLY_KNOCK).play("draw"), "JC")
    page = table.page
    page.get_by_role("button", name="Menu").click()
    page.click("#resign")
    page.click("#confirm-yes")
    expect(page.locator("#trouble")).to_contain_text("your throw of J, giving up")
    page.clock.install()
    page.clock.pause_at(2**33)  # so that only the button can bring on another try
    page.get_by_role("button", name="Menu").click()
    with page.expect_event("requestfailed"):
        page.get_by_role("dialog").get_by_role("button", name="Try now").click()
    page.unroute("**/api/**")
    page.get_by_role("dialog").get_by_role("button", name="Try now").click()
    expect(page.locator("#sheet-title")).to_have_text("You gave up")
    assert table.match()["view"]["pile"][-2] == "JC"


def test_a_hand_dealt_on_another_device_is_no_cause_for_a_warning(visit):
    table = visit(expected_error=NO_ANSWER)
    page = table.page
    started = page.request.post("/api/matches", data={"level": "easy", "rules": {"target": 500}}).json()
    page.goto(f"/play/{started['id']}")
    table.settled().play_until(lambda match: match["hands"])
    page.route("**/api/**", lambda route: route.abort())
    page.click("#next")
    expect(page.locator("#trouble")).to_contain_text("the deal")
    table.move_elsewhere("deal", cut="AnotherDevice")
    page.reload()
    page.unroute("**/api/**")
    table.settled().play_until(lambda match: len(match["hands"]) == 2)
    expect(page.locator("#seal")).to_have_text("Deal partly checked: see why")
    expect(page.locator("#seal .icon")).to_be_hidden()


def test_a_cut_that_the_server_accepted_and_then_changed_is_still_a_warning(visit):
    def with_another_cut(route):
        body = route.request.post_data_json
        route.continue_(post_data=body | {"cut": "Rigged"} if "cut" in body else body)

    table = visit()
    table.page.route("**/moves", with_another_cut)
    table.page.goto(f"/play/{table.page.request.post('/api/matches', data={'level': 'easy'}).json()['id']}")
    table.settled().play_until(lambda match: match["hands"])
    expect(table.page.locator("#seal")).to_contain_text("Warning! The cut is not the one")


def test_a_first_start_whose_answer_is_lost_starts_one_match(visit, server):
    table, started = visit(expected_error=NO_ANSWER), []

    def deliver_and_drop(route):
        key = {"Idempotency-Key": route.request.headers["idempotency-key"]}
        started.append(Player.of(server).http.post("/api/daily", headers=key).json()["id"])
        route.abort()

    table.page.goto("/")
    table.page.route("**/api/daily", deliver_and_drop, times=1)
    table.page.get_by_role("button", name="Play the Daily").click()
    table.page.get_by_role("button", name="Play Ginger").dispatch_event("click")
    assert [table.settled().match()["id"]] == started
    assert len(table.page.request.get("/api/matches").json()["matches"]) == 1


def test_while_master_warms_up_the_table_says_so_and_does_not_blame_the_connection(visit, sqlite_url, tmp_path):
    with Server(sqlite_url, cache_dir=tmp_path / "nothing compiled") as cold:
        page = visit(expected_error=NO_ANSWER, site=cold).page
        page.goto("/")
        page.get_by_role("button", name="Play Merlin").click()
        expect(page.locator("#trouble")).to_contain_text("Not confirmed yet: the deal. Master is still warming up")
        page.close()


def test_a_first_deal_that_is_refused_can_be_asked_for_again(visit):
    table = visit(expected_error="429")
    table.page.route("**/moves", lambda route: route.fulfill(status=429, json={"detail": "Too many."}), times=1)
    table.open_known(EARLY_KNOCK)
    expect(table.page.locator("#undone")).to_contain_text("Not played: the deal. Too many.")
    expect(table.page.locator("#prompt")).to_have_text("Ready to deal")
    assert len(table.play("deal").hand()) == 10


@pytest.mark.parametrize(
    ("address", "lost", "arrived"),
    [
        ("/review/{id}", "**/api/matches/*/replay", "#walk"),
        ("/review/{id}", "**/api/matches/*/review", "#overview"),
        ("/fair-play?match={id}", "**/api/matches/*", "#check"),
        ("/analysis?match={id}", "**/api/matches/*", "text=That match did not begin on the analysis board."),
    ],
)
def test_a_page_that_loses_the_signal_as_it_opens_fills_in_when_it_is_back(visit, server, address, lost, arrived):
    player = Player.of(server)
    match = player.finish(player.start("easy", target=1))
    page, tries = without_rollouts(visit(expected_error=NO_ANSWER).become(player).page), count(1)
    page.route(lost, lambda route: route.abort() if next(tries) <= FEW_TRIES else route.continue_())
    page.goto(address.format(**match))
    expect(page.locator("#trouble")).to_contain_text("The site cannot be reached. Still trying…")
    expect(page.locator(arrived)).to_be_visible(timeout=120_000)  # a review's child process must start
    expect(page.locator("#trouble")).to_be_hidden()

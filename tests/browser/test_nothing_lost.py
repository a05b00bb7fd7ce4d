import pytest
from playwright.sync_api import expect

from tests.browser.tables import EARLY_KNOCK

NO_ANSWER = "Failed to load resource"


def test_a_move_made_offline_is_played_when_the_network_is_back(visit):
    table = visit(expected_error=NO_ANSWER).open_known(EARLY_KNOCK)
    table.page.context.set_offline(True)
    table.page.click("#stock")
    expect(table.page.get_by_role("alert")).to_contain_text("Not sent yet: your draw. You are offline.")
    table.page.context.set_offline(False)
    assert len(table.settled(after=1).hand()) == 11
    expect(table.page.locator("#trouble")).to_be_hidden()


def test_a_move_whose_answer_is_lost_is_not_played_twice(visit):
    def deliver_and_drop(route):
        route.fetch()
        route.abort()

    table = visit(expected_error=NO_ANSWER).open_known(EARLY_KNOCK).play("draw")
    table.page.route("**/moves", deliver_and_drop, times=1)
    table.play("discard JC")
    assert (table.match()["seq"], len(table.hand())) == (3, 10)
    expect(table.page.locator("#note")).to_be_hidden()


@pytest.mark.slow
def test_the_page_rides_out_a_503_and_a_restart(visit, server):
    table = visit(expected_error=NO_ANSWER).open_known(EARLY_KNOCK)
    table.page.route("**/moves", lambda route: route.fulfill(status=503, json={"detail": "Down."}), times=1)
    table.play("draw").tap("JC")
    server.kill()
    try:
        table.page.click("#throw")
        expect(table.page.get_by_role("alert")).to_contain_text("Still trying")
    finally:
        server.start()
    assert table.settled(after=2).match()["view"]["pile"][-2] == "JC"


@pytest.mark.slow
def test_a_second_tab_follows_the_first(visit):
    first = visit().open_known(EARLY_KNOCK)
    second = first.second_tab()
    first.play("draw")
    assert second.settled(after=1).hand() == first.hand()
    second.play("discard JC")
    assert first.settled(after=2).hand() == second.hand()


def test_a_tab_left_behind_by_another_device_catches_up_at_its_next_move(visit):
    table = visit(expected_error="409").open_known(EARLY_KNOCK)
    for move in ("draw", "discard JC", "take"):
        table.move_elsewhere(move)
    assert sorted(table.play("draw").hand()) == sorted(table.match()["view"]["cards"])
    assert table.match()["seq"] == 4
    expect(table.page.locator("#undone")).to_be_hidden()  # that draw is the one that the other device made


@pytest.mark.slow
def test_a_table_left_open_over_an_upgrade_reloads_at_the_next_deal(visit):
    def from_a_new_release(route):
        response = route.fetch()
        route.fulfill(response=response, headers=response.headers | {"x-release": "newer"})

    table = visit().open_known(EARLY_KNOCK)
    table.play_until(lambda match: match["hands"])
    table.page.route("**/moves", from_a_new_release)
    with table.page.expect_event("load"):
        table.page.click("#next")
    expect(table.settled().page.locator("#about")).to_contain_text("Hand 2")

"""What other browsers do, as far as Chromium can be made to do it."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import EARLY_KNOCK, PHONE, without_rollouts
from tests.clients import Player

# Like Safari's, this share sheet and this clipboard work only while a click is being handled.
SAFARI_SHARING = """{
  window.shared = [];
  const only = (use) => async (what) => {
    if (window.event?.type !== "click") {
      shared.push(`${use} refused`);
      throw new DOMException("", "NotAllowedError");
    }
    shared.push(`${use} ${what.text ?? what}`);
  };
  navigator.share = only("sheet");
  navigator.clipboard.writeText = only("clipboard");
}"""


@pytest.mark.slow
@pytest.mark.parametrize("lack", ["CSS.supports = () => false", "delete AbortSignal.timeout"])
def test_a_browser_under_the_floor_gets_one_sentence_and_plays_nothing(visit, server, lack):
    player = Player.of(server)
    match = player.start()
    page = visit().become(player).page
    page.add_init_script(lack)
    for path in ("/", f"/play/{match['id']}"):
        page.goto(path, wait_until="networkidle")
        assert page.inner_text("body") == page.inner_text("#too-old")
        expect(page.get_by_text("This browser is too old")).to_be_visible()
    assert player.reload(match)["seq"] == 0


@pytest.mark.slow
def test_on_a_phone_the_share_sheet_is_never_asked_for_after_a_fetch(visit, server):
    player = Player.of(server)
    player.resign(player.daily())
    player.http.patch("/api/me", json={"name": "Ann"})
    match = player.finish(player.start(target=1))
    page = visit(**PHONE).become(player).page
    page.add_init_script(SAFARI_SHARING)
    without_rollouts(page).goto(f"/review/{match['id']}")
    for button, link in [("Challenge a friend", "/challenge/"), ("Share the replay", "/replay/")]:
        page.get_by_role("button", name=button).tap()
        page.get_by_role("button", name="Share…").tap()
        expect(page.locator("#share")).to_be_hidden()
        (shared,) = page.evaluate("shared.splice(0)")
        assert (shared.split()[0], link in shared) == ("sheet", True)

    with page.expect_response("**/leaderboard?game=gin"):
        page.goto("/daily")
    page.wait_for_load_state("networkidle")
    page.get_by_role("button", name="Share your result").tap()
    (shared,) = page.evaluate("shared")
    assert shared.startswith("sheet Gin Rummy Daily")


@pytest.mark.slow
def test_where_the_clipboard_is_refused_after_a_fetch_the_copy_button_works(visit):
    table = visit()
    table.page.add_init_script(SAFARI_SHARING)
    table.open_known(EARLY_KNOCK, target=1).finish()
    table.page.click("#next")
    table.page.get_by_role("button", name="Challenge").click()
    table.page.get_by_role("button", name="Not now").click()
    expect(table.page.locator("#share-status")).to_have_text("Send this to a friend.")
    table.page.get_by_role("button", name="Copy").click()
    expect(table.page.locator("#share-status")).to_contain_text("Copied")
    assert table.page.evaluate("shared") == ["clipboard refused", f"clipboard {table.page.input_value('#share-text')}"]


@pytest.mark.slow
def test_pages_keep_clear_of_a_notch_and_nothing_on_the_table_zooms_on_a_double_tap(visit):
    table = visit(**PHONE | {"viewport": {"width": 844, "height": 390}}).open_known(EARLY_KNOCK)
    page = table.page
    actions = page.locator("#table, #table button").evaluate_all(
        "all => all.map((one) => getComputedStyle(one).touchAction)"
    )
    assert set(actions) == {"none", "pinch-zoom", "pan-y"}  # the last in the list of moves, which scrolls
    page.set_viewport_size({"width": 740, "height": 360})
    insets = {"left": 47, "right": 47, "top": 20}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    for path in (page.url, "/", "/me"):
        page.goto(path)
        for box in page.locator("a:visible, button:visible").evaluate_all(
            "all => all.map((one) => one.getBoundingClientRect().toJSON())"
        ):
            # The settings button's padding hangs outside the column.
            assert (box["left"] >= 47, box["right"] <= 740 - 37, box["top"] >= 20) == (True,) * 3, path

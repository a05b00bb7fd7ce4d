import pytest
from playwright.sync_api import expect

from harness.strategy import simple_move
from tests.browser.tables import EARLY_BIG_GIN, EARLY_KNOCK


@pytest.mark.slow
def test_the_focus_starts_on_the_stock_and_k_names_its_card_and_hands_it_to_enter(visit):
    table = visit().open_known(EARLY_KNOCK)
    page = table.page
    expect(page.locator("#stock")).to_be_focused()
    for move in ("draw", "discard JC", "take", "discard KS", "draw"):
        table.play(move)
    page.keyboard.press("Home")
    page.keyboard.press("Escape")
    page.keyboard.press("k")
    expect(table.card("7C")).to_be_focused()
    expect(page.locator("#announcements")).to_contain_text("Knock with Seven of clubs, leaving 5 deadwood?")
    page.keyboard.press("Enter")
    assert table.settled(after=6).match()["hands"][0]["knocker"] == "you"
    page.keyboard.press("s")
    assert table.play("deal").page.inner_text("#sort-name") == "Melds"


@pytest.mark.slow
def test_the_focus_ring_lies_above_every_card_and_goes_round_the_focused_one(visit):
    table = visit().open_known(EARLY_KNOCK)
    ring = table.page.locator(".focus-ring")
    expect(ring).to_be_hidden()
    for name in table.hand()[:2]:
        table.page.keyboard.press("ArrowRight")
        box, card = ring.bounding_box(), table.card(name).bounding_box()
        assert [round(box[side] - card[side]) for side in ("x", "y", "height")] == [0, 0, 0]
    depths = table.page.locator(".card, .focus-ring").evaluate_all(
        "all => all.map((one) => getComputedStyle(one).zIndex)"
    )
    assert max(map(int, depths)) == int(depths[-1])


@pytest.mark.slow
def test_k_goes_for_whichever_of_gin_and_big_gin_pays_more(visit):
    def without_knocking(view):
        return simple_move(view).replace("knock", "discard")

    for gin_bonus, outcome in [(25, "big-gin"), (50, "gin")]:
        table = visit().open_known(EARLY_BIG_GIN, big_gin_bonus=31, gin_bonus=gin_bonus)
        match = table.play_until(lambda match: "big-gin" in match["view"]["legal"], without_knocking)
        table.page.keyboard.press("k")
        table.page.keyboard.press("Enter")
        assert table.settled(after=match["seq"]).match()["hands"][0]["outcome"] == outcome

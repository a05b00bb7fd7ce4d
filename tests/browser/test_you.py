"""The You page: the rating arrives by itself, and a QR code carries the player to another device."""

import re
from base64 import b64encode
from itertools import pairwise

import numpy as np
import pytest
import zxingcpp
from playwright.sync_api import expect

from tests.browser.tables import PHONE
from tests.browser.test_friends import violations
from tests.clients import Player, never_knock
from tests.play.friends import Pair
from tests.waiting import eventually

GREYS = """async (png) => {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (each) => each.charCodeAt(0))]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, image.width, image.height);
  return [image.width, [...data.filter((_, place) => place % 4 === 1)]];
}"""


def scanned(picture):
    """What a camera would read from the screen."""
    width, greys = picture.page.evaluate(GREYS, b64encode(picture.screenshot()).decode())
    (found,) = zxingcpp.read_barcodes(np.array(greys, np.uint8).reshape(-1, width))
    return found.text


def on_the_wire(request):
    """With the headers, among them the referrer."""
    return f"{request.url.partition('#')[0]} {request.headers} {request.post_data}"


@pytest.mark.slow
def test_a_scanned_code_asks_first_and_reaches_the_server_only_when_agreed_to(visit, server):
    player, other = Player.of(server), Player.of(server)
    name, other_name = (each.get("/api/me")["name"] for each in (player, other))
    other.start()
    first = visit({"theme": "dark"}).become(player).page
    first.goto("/me")
    first.get_by_role("button", name="Make a recovery code").click()
    expect(first.locator("#code-box")).to_contain_text("It works once, within 5 minutes")
    link, code = scanned(first.locator("#code-picture svg")), first.inner_text("#code")
    address, _, token = link.partition("#code=")
    assert (address, len(token), token == code.replace("-", "").lower()) == (f"{server.address}/me", 20, False)
    expect(first.locator("#make-code")).to_be_hidden()
    first.context.grant_permissions(["clipboard-read", "clipboard-write"])
    first.get_by_role("button", name="Copy the code").click()
    expect(first.locator("#copy-code")).to_have_text("Copied")
    assert first.evaluate("navigator.clipboard.readText()") == code

    phone, sent = visit(expected_error="Failed to load", **PHONE).become(other).page, []
    phone.on("request", lambda request: sent.append(on_the_wire(request)))
    phone.goto(link)
    expect(phone.get_by_role("alertdialog")).to_contain_text(f"in place of {other_name}")
    phone.get_by_role("button", name="Cancel").click()
    assert (phone.url, [each for each in sent if token in each]) == (f"{server.address}/me", [])

    phone.goto(link)
    phone.get_by_role("button", name="Use the code").click()
    phone.get_by_role("heading", name="Switch player?").wait_for()

    def lose_the_answer(route):
        key = {"Idempotency-Key": route.request.headers["idempotency-key"]}
        other.http.post(route.request.url, content=route.request.post_data, headers=key).raise_for_status()
        route.abort()

    phone.route("**/api/me/recover?*", lose_the_answer, times=1)
    phone.get_by_role("button", name="Switch, and keep it").click()
    expect(phone.locator("#player-name")).to_have_text(name)
    assert {each.split()[0].partition("?")[0] for each in sent if token in each} == {f"{server.address}/api/me/recover"}
    assert token not in server.log

    first.get_by_role("button", name="Sign out my other devices").click()
    first.get_by_role("button", name="Sign them out").click()
    expect(first.locator("#sign-out-status")).to_contain_text("have been signed out")
    phone.reload()
    expect(phone.locator("#player-name")).to_have_text("Welcome")


def test_a_link_with_a_spent_code_says_so_and_changes_nothing(visit):
    page = visit(expected_error="404").page
    page.goto("/me#code=4F7K-2M9Q-X3TB-8HWD-5RNC")
    page.get_by_role("button", name="Use the code").click()
    expect(page.locator("#recover-status")).to_contain_text("No player has that recovery code")
    assert page.context.cookies() == []


@pytest.mark.slow
def test_the_rating_appears_once_the_coach_is_on_and_leads_to_puzzles(visit, server):
    player = Player.of(server)
    player.finish(player.start("hard"), never_knock)
    page = visit(**PHONE).become(player).page
    page.goto("/me")
    expect(page.locator("#rating")).to_be_hidden()
    page.locator("#coach").get_by_role("switch").check()
    expect(page.locator(".rating:visible")).to_contain_text("On the way to Easy")
    expect(page.locator(".rating b")).to_contain_text(str(player.get("/api/me/rating")["value"]))
    expect(page.locator(".losses a").first).to_have_attribute("href", "/puzzles?kind=throwing")
    boxes = sorted((label.bounding_box() for label in page.locator(".ladder text").all()), key=lambda box: box["y"])
    assert all(upper["y"] + upper["height"] <= lower["y"] + 1 for upper, lower in pairwise(boxes))


@pytest.mark.slow
def test_a_chosen_portrait_is_kept_and_a_friend_is_sent_it(visit, server):
    pair = Pair(Player.of(server), Player.of(server)).seat()
    page = visit(**PHONE).become(pair.host).page
    page.goto("/me")
    page.get_by_role("button", name="Choose your portrait").click()
    with page.expect_response("**/api/me/settings"):
        page.get_by_role("radio", name="Penguin").check()
    assert violations(page) == []
    assert pair.guest.get(pair.path)["opponent"]["portrait"] == "penguin"
    elsewhere = visit().become(pair.host).page
    elsewhere.goto("/me")
    expect(elsewhere.locator("#own-face use")).to_have_attribute("href", re.compile("#penguin$"))
    eventually(lambda: elsewhere.locator(".portrait use").first.evaluate("face => face.getBBox().width"))

"""The You page: the rating arrives by itself, and a QR code carries the player to another device."""

from base64 import b64encode
from itertools import pairwise

import numpy as np
import pytest
import zxingcpp
from playwright.sync_api import expect

from tests.browser.tables import PHONE
from tests.clients import Player, never_knock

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
def test_the_rating_appears_with_no_review_and_leads_to_puzzles_and_the_next_match(visit, server):
    player = Player.of(server)
    player.finish(player.start("hard"), never_knock)
    player.http.patch("/api/me/settings", json={"preset": "straight"}).raise_for_status()
    page = visit(**PHONE).become(player).page
    page.goto("/me")
    expect(page.locator(".rating")).to_contain_text("Below Easy")
    expect(page.locator(".rating b")).to_contain_text(str(player.get("/api/me/rating")["value"]))
    expect(page.locator(".losses a").first).to_have_attribute("href", "/puzzles?kind=throwing")
    boxes = sorted((label.bounding_box() for label in page.locator(".ladder text").all()), key=lambda box: box["y"])
    assert all(upper["y"] + upper["height"] <= lower["y"] + 1 for upper, lower in pairwise(boxes))
    page.get_by_role("button", name="Play Easy next").click()
    page.wait_for_url("**/play/*")
    assert player.get(f"/api/matches/{page.url.rpartition('/')[2]}")["view"]["rules"]["knock_limit"] == 0

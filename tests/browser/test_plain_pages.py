"""The pages of lists and prose fit every screen."""

import pytest

from tests.browser.tables import SMALL_TEXT
from tests.browser.test_home import SIZES
from tests.clients import Player, never_knock

FAULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const lines = (node) => { const range = new Range(); range.selectNodeContents(node); return range.getClientRects(); };
  const box = (node) => node.getBoundingClientRect();
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const picture = box(document.querySelector(".picture"));
  const [firstLink, nextLink] = all("nav a").map((link) => lines(link)[0]);
  return [
    document.documentElement.scrollWidth > innerWidth && "scrolls sideways",
    box(document.querySelector("footer")).bottom + scrollY < innerHeight - 1 && "the footer is adrift",
    ...all(".picture svg").map((node) => box(node).bottom > box(node.closest(".hero")).bottom && "the picture spills"),
    ...all(".panel, .figures dd").map((node) => node.scrollWidth > node.clientWidth + 1 && `${node.innerText} spills`),
    firstLink.left - box(document.querySelector(".brand")).right < nextLink.left - firstLink.right
      && "the logo reads as one of the links",
    ...all(".row > .icon").map((node) => meet(box(node), box(node.previousElementSibling)) && "an arrow covers words"),
    ...all(".name bdi").map((node) => node.innerText === "Margaret" && lines(node).length > 1 && "a name is broken"),
    ...all(".panel :is(table, .ladder text)").map((node) => {
      const panel = node.closest(".panel");
      const edge = box(panel).right - parseFloat(getComputedStyle(panel).paddingRight);
      return box(node).right > edge + 1 && `${node.textContent.trim()} is in the margin`;
    }),
    ...all(".picture ~ *").map((node) => meet(box(node), picture) && `the picture covers ${node.innerText}`),
  ].filter(Boolean);
}"""


@pytest.mark.slow
def test_nothing_spills_breaks_or_is_too_small_at_any_size(visit, server):
    player = Player.of(server)
    player.http.patch("/api/me", json={"name": "Margaret"}).raise_for_status()
    player.finish(player.daily(), never_knock)
    match = player.finish(player.start(), never_knock)
    challenge = player.post(f"/api/matches/{match['id']}/challenge")["path"]
    page, found = visit(expected_error="404").become(player).page, {}
    for path in ("/daily", "/daily/archive", challenge, "/matches", "/me", "/how-to-play", "/fair-play", "/nowhere"):
        page.goto(path)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            found[path, width] = page.evaluate(FAULTS) + page.evaluate(SMALL_TEXT)
    assert {where: faults for where, faults in found.items() if faults} == {}

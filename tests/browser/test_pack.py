"""Every card as it is drawn, pixel by pixel."""

from playwright.sync_api import expect

from ginrummy.games.card import RANKS, SUITS
from ginrummy.web.pack import PIPS, pack_svg
from tests.browser.tables import EARLY_KNOCK

CARDS = [rank + suit for rank in RANKS for suit in SUITS]
# How much of a card the board always leaves showing, in hundredths of its width.
NARROWEST_LARGE_STRIP = 44

DRAWN = """async ([sprite, faces]) => {
  const uses = faces.map((face, place) => `<use href="#${face}" x="${place * 100}"/>`).join("");
  const size = `<svg width="${faces.length * 100}" height="140" `;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(sprite.replace("<svg ", size).replace("</svg>", `${uses}$&`))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, 140).getContext("2d");
  canvas.drawImage(image, 0, 0);"""
# For each face, the columns that hold any ink. The card's own outline is left out.
INKED_COLUMNS = (
    DRAWN
    + """
  return faces.map((_, place) => {
    const { data } = canvas.getImageData(place * 100, 5, 100, 130);
    const columns = new Set();
    for (let pixel = 0; pixel < 100 * 130; pixel += 1) if (data[4 * pixel + 1] < 200) columns.add(pixel % 100);
    return [...columns].filter((column) => column > 2 && column < 97);
  });
}"""
)
# For each face, how many separate blots of ink lie between its two indexes.
BLOTS = (
    DRAWN
    + """
  return faces.map((_, place) => {
    const { data } = canvas.getImageData(place * 100 + 27, 5, 46, 130);
    const inked = new Set([...Array(46 * 130).keys()].filter((pixel) => data[4 * pixel + 1] < 200));
    const erase = (pixel) => inked.delete(pixel) && [1, 45, 46, 47, -1, -45, -46, -47].map((by) => erase(pixel + by));
    let blots = 0;
    for (const pixel of inked) (blots += 1), erase(pixel);
    return blots;
  });
}"""
)

# Replaces the page with a sheet of faces: the pack's own, or the board's copies.
LAY_OUT = """async ([faces, areCopies]) => {
  const root = document.querySelector("script[type=module]").src.replace(/js\\/.*/, "");
  const [{ drawingOf }, { svg }] = [await import(`${root}js/board/faces.js`), await import(`${root}js/ui/dom.js`)];
  while (drawingOf("AS").tagName === "use") await new Promise(requestAnimationFrame);
  const drawn = faces.map((face, place) => svg(
    "g",
    { transform: `translate(${(place % 20) * 100} ${Math.floor(place / 20) * 140})` },
    areCopies ? drawingOf(face) : svg("use", { href: `${root}pack.svg#${face}` }),
  ));
  document.body.replaceChildren(svg("svg", { width: 760, viewBox: "0 0 2000 1540", color: "red" }, ...drawn));
  while (drawn.some((face) => !face.getBBox().width)) await new Promise(requestAnimationFrame);
}"""


def inked_columns(page, faces):
    return dict(zip(faces, page.evaluate(INKED_COLUMNS, [pack_svg().strip(), faces]), strict=True))


def test_in_large_print_the_narrowest_strip_shows_the_whole_index_and_nothing_else(visit):
    pip_cards = [f"{card}-large" for card in CARDS if card[0] not in "JQK"]
    for face, columns in inked_columns(visit().page, pip_cards).items():
        index = [column for column in columns if column < 52]
        assert NARROWEST_LARGE_STRIP / 2 < max(index) < NARROWEST_LARGE_STRIP, face


def test_a_clear_gutter_parts_the_index_from_the_pips(visit):
    for face, columns in inked_columns(visit().page, [card for card in CARDS if card[0] in PIPS]).items():
        assert (min(columns) < 8, 27 in columns, 50 in columns or 37 in columns) == (True, False, True), face


def test_no_two_pips_of_a_card_touch(visit):
    faces = [card for card in CARDS if card[0] in PIPS]
    assert visit().page.evaluate(BLOTS, [pack_svg().strip(), faces]) == [len(PIPS[card[0]]) for card in faces]


def test_the_boards_copy_of_every_face_is_the_packs_own(visit):
    page, pictures = visit().open_known(EARLY_KNOCK).page, []
    faces = [card + kind for card in CARDS for kind in ("", "-large")]
    for are_copies in (False, True):
        page.evaluate(LAY_OUT, [[*faces, "back-red", "back-blue", "back-black"], are_copies])
        expect(page.locator("use")).to_have_count(0 if are_copies else len(faces) + 3)
        pictures.append(page.screenshot())
    assert pictures[0] == pictures[1]


def test_cards_are_drawn_though_the_pack_cannot_be_copied(visit):
    table = visit(expected_error="ERR_FAILED")
    table.page.route(
        "**/pack.svg", lambda route: route.abort() if route.request.resource_type == "fetch" else route.continue_()
    )
    table.open_known(EARLY_KNOCK).play("draw")
    table.page.wait_for_function("() => document.querySelector('.card.fresh use').getBBox().width > 90")

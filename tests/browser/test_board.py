from playwright.sync_api import expect

TWO_BOARDS = """async () => {
  const root = document.querySelector("script[type=module]").src.replace("pages/plain.js", "");
  const { Board } = await import(`${root}board/board.js`);
  const { arrange } = await import(`${root}games/gin/ordering.js`);
  const { LAYOUT } = await import(`${root}games/gin/board.js`);
  [["AS", "2S"], ["KH", "QH", "3C"]].forEach((cards, place) => {
    const element = document.createElement("div");
    element.className = `board number-${place}`;
    element.style.cssText = "position: relative; width: 400px";
    for (const name of ["their-hand", "stock", "stock-count", "pile", "your-hand", "card-layer"]) {
      Object.assign(element.appendChild(document.createElement("div")), { className: name }).style.height = "90px";
    }
    document.body.prepend(element);
    const gestures = { onTap: (source) => document.title = `${place} ${source}` };
    const board = new Board(element, LAYOUT, { isLargePrint: () => false, travel: () => 0, gestures });
    board.show({ you: arrange({ cards, melds: [] }, "rank"), opponent: 0, pile: [], stock: 20 + place });
  });
}"""


def test_two_boards_share_a_page_that_has_none_of_the_tables_ids(visit):
    page = visit().page
    page.goto("/how-to-play")
    page.evaluate(TWO_BOARDS)
    for place, count in enumerate([2, 3]):
        expect(page.locator(f".number-{place} .card:not([inert])")).to_have_count(count)
        expect(page.locator(f".number-{place} .stock-count")).to_have_text(f"Stock 2{place}")
    page.locator(".card[data-key=QH]").dispatch_event("click")
    expect(page).to_have_title("1 QH")

"""Every card as it is drawn, pixel by pixel."""

from ginrummy.rules.card import RANKS, SUITS
from ginrummy.web.pack import PIPS, pack_svg

CARDS = [rank + suit for rank in RANKS for suit in SUITS]
# How much of a card the board always leaves showing, in hundredths of its width.
NARROWEST_STRIP, NARROWEST_LARGE_STRIP = 32, 44

# For each face, the columns that hold any ink. The card's own outline is left out.
INKED_COLUMNS = """async ([sprite, faces]) => {
  const uses = faces.map((face, place) => `<use href="#${face}" x="${place * 100}"/>`).join("");
  const size = `<svg width="${faces.length * 100}" height="140" `;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(sprite.replace("<svg ", size).replace("</svg>", `${uses}$&`))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, 140).getContext("2d");
  canvas.drawImage(image, 0, 0);
  return faces.map((_, place) => {
    const { data } = canvas.getImageData(place * 100, 5, 100, 130);
    const columns = new Set();
    for (let pixel = 0; pixel < 100 * 130; pixel += 1) if (data[4 * pixel + 1] < 200) columns.add(pixel % 100);
    return [...columns].filter((column) => column > 2 && column < 97);
  });
}"""


def inked_columns(page, faces):
    return dict(zip(faces, page.evaluate(INKED_COLUMNS, [pack_svg().strip(), faces]), strict=True))


def test_whatever_the_overlap_a_strip_shows_its_whole_index_and_nothing_else(visit):
    page = visit().page
    for suffix, strip in (("-strip", NARROWEST_STRIP), ("-strip-large", NARROWEST_LARGE_STRIP)):
        for face, columns in inked_columns(page, [card + suffix for card in CARDS]).items():
            assert strip / 2 < max(columns) < strip, face


def test_on_a_whole_card_a_clear_gutter_parts_the_index_from_the_pips(visit):
    for face, columns in inked_columns(visit().page, [card for card in CARDS if card[0] in PIPS]).items():
        assert (min(columns) < 10, {28, 29, 30, 31} & set(columns), 50 in columns or 41 in columns) == (
            True,
            set(),
            True,
        ), face

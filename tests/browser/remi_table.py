"""A player at Remi's table, and what may be wrong with how it looks."""

from ginrummy.games.remi.game import REMI
from ginrummy.games.remi.moves import meaning
from tests.browser.tables import MeldingTable

FAULTS = """() => {
  const faults = [];
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true });
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const name = (node) => node.dataset.key ?? (node.id || node.className || node.textContent);
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const tiles = shown(".card:not([data-face=back])");
  const words = shown(`#top > *, #about, #guide, #company, .sitter > *, .heap > span, #status > *, .tool, #choices > *,
    .reckoning, #table > #hints`);
  const all = [...words, ...tiles];
  for (const [place, node] of all.entries()) {
    const box = node.getBoundingClientRect();
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
      faults.push(`${name(node)} is clipped`);
    }
    if (words.includes(node) && node.scrollWidth > node.clientWidth + 1) faults.push(`${name(node)} overflows`);
    for (const other of all.slice(place + 1)) {
      if (overlap(box, other.getBoundingClientRect())) faults.push(`${name(other)} covers ${name(node)}`);
    }
  }
  const isCramped = document.querySelector("#guide, [data-hinting], [data-scene=score]");
  for (const node of tiles) {
    const least = node.inert ? (isCramped ? 13 : 15) : 20;
    if (node.offsetWidth < least) faults.push(`${name(node)} is only ${node.offsetWidth} px wide`);
  }
  return faults.slice(0, 4);
}"""
# As the eye sees them: tiles that touch, row by row.
GROUPS = """async () => {
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  const groups = [];
  let last = null;
  for (const tile of document.querySelectorAll(".card:not([inert])")) {
    const box = tile.getBoundingClientRect();
    const touches = last && Math.abs(box.left - last.right) < 2 && Math.abs(box.top - last.top) < box.height / 2;
    if (!touches) groups.push([]);
    groups.at(-1).push(tile.dataset.key);
    last = box;
  }
  return groups;
}"""


def face_of(key):
    return key.partition("#")[0]


def keen(view):
    """Takes the earliest tile that it can, and swaps, lays and adds all that it can."""
    legal = view["legal"]
    takes = [move for move in legal if move.startswith("take")]
    return takes[-1] if takes else next((move for move in legal if move.startswith("swap")), legal[0])


class RemiTable(MeldingTable):
    game = REMI

    def tap(self, name):
        self.page.wait_for_function("() => !document.getAnimations().length")
        self.push(f".card[data-key='{name}']")

    def groups(self):
        return self.page.evaluate(GROUPS)

    def choose(self, faces):
        """A tap may bring the chosen tile to a group instead, and then they are chosen there."""
        hand = self.hand()
        keys = [hand.pop([*map(face_of, hand)].index(face)) for face in faces]
        while wrong := [key for key in self.chosen() if key not in keys] or [
            key for key in keys if key not in self.chosen()
        ]:
            self.tap(wrong[0])

    def answer(self):
        if self.page.is_visible("#which"):
            self.page.click("#ways button")

    def play(self, move):
        """A take is laid as the table proposes."""
        seq, page = self.page.get_attribute("#table", "data-seq"), self.page
        word, place, _, tile, melds = ("deal", 0, "", "", ()) if move == "deal" else meaning(move)
        if tile:
            self.choose([tile])
        if word in ("take", "add", "swap"):
            self.push(f"[data-id='{'row' if word == 'take' else 'meld'} {place}']")
            self.answer()
        for meld in () if word == "take" else melds:
            self.choose(meld)
            self.push("#lay")
            self.answer()
        self.push({"deal": "#next", "draw": "#stock", "discard": "#throw"}.get(word, "#lay"))
        if page.is_visible("#confirm"):
            page.click("#confirm-yes")
        return self.settled(after=seq)

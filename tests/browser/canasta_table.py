"""A player at Canasta's table, and what may be wrong with how it looks."""

from ginrummy.games.canasta.game import CANASTA
from ginrummy.games.canasta.moves import meaning
from ginrummy.games.canasta.pack import WILDS
from harness.strategy import simple_move
from tests.browser.tables import MeldingTable

FAULTS = """() => {
  const faults = [];
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true });
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const name = (node) => node.dataset.key ?? node.dataset.id ?? (node.id || node.className || node.textContent);
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const cards = shown(".card");
  const words = shown(`#top > *, #about, #guide, #company, .sitter > *, .heap > span, #status > *, .tool, #choices > *,
    .reckoning, .melds span:not(:empty), #table > #hints`);
  for (const [place, node] of [...words, ...cards].entries()) {
    const box = node.getBoundingClientRect();
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
      faults.push(`${name(node)} is clipped`);
    }
    if (!words.includes(node)) continue;
    if (node.scrollWidth > node.clientWidth + 1) faults.push(`${name(node)} overflows`);
    for (const other of [...words.slice(place + 1), ...cards]) {
      if (overlap(box, other.getBoundingClientRect())) faults.push(`${name(other)} covers ${name(node)}`);
    }
  }
  const isCramped = document.querySelector("#guide, [data-hinting]");
  for (const node of shown(".card:not([inert]), button.stack")) {
    const least = node.matches(".card") ? (isCramped ? 28 : 36) : isCramped ? 18 : 24;
    if (node.offsetWidth < least) faults.push(`${name(node)} is only ${node.offsetWidth} px wide`);
  }
  return faults.slice(0, 4);
}"""


def hoarding(view):
    """Never melds, and takes only a large pile."""
    if view["phase"] == "pick-up":
        return view["legal"][0 if view["pile_size"] >= 12 else -1]
    return simple_move({**view, "legal": [move for move in view["legal"] if move.startswith("discard")]})


def rank_of(card):
    return "JK" if card.startswith("JK") else card[0]


class CanastaTable(MeldingTable):
    game = CANASTA

    def held(self, rank):
        return [key for key in self.hand() if rank_of(key) == rank]

    def choose(self, cards):
        """As many of each rank, whatever their suits."""
        for rank in dict.fromkeys(map(rank_of, cards)):
            while list(map(rank_of, self.chosen())).count(rank) != list(map(rank_of, cards)).count(rank):
                self.tap(self.held(rank)[-1])

    def stage(self, rank, cards):
        self.choose(cards)
        self.push(f"button.stack[data-rank='{rank}']" if WILDS.issuperset(cards) else "#lay")

    def play(self, move):
        seq, page = self.page.get_attribute("#table", "data-seq"), self.page
        word, card, groups = ("deal", "", {}) if move == "deal" else meaning(move)
        if word == "discard":
            self.choose([card])
        if word == "take":
            (_, first), *others = groups.items()
            is_opening = self.match()["view"]["minimum"]
            self.choose(first if is_opening else [])
            self.push("#pile")
            groups = dict(others) if is_opening else {}
            is_done = not is_opening and not others and WILDS.isdisjoint(first)
            if is_done:
                return self.settled(after=seq)
        for rank, cards in groups.items():
            self.stage(rank, cards)
        self.push({"deal": "#next", "draw": "#stock", "pass": "#pass", "discard": "#throw"}.get(word, "#lay"))
        if page.is_visible("#confirm"):
            page.click("#confirm-yes")
        return self.settled(after=seq)

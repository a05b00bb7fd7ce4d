"""The rules once more, slowly and obviously, with nothing from the code under test."""

from collections import Counter
from functools import cache
from itertools import combinations


def points(tiles):
    return sum(50 if tile == "JK" else 25 if tile[:-1] == "1" else 5 if int(tile[:-1]) < 10 else 10 for tile in tiles)


def _every_meld():
    """Its tiles, its worth, and whether it can stand as an opening's run."""
    for colour in "RYBK":
        for first, last in combinations(range(1, 15), 2):
            places = range(first, last + 1)
            if 3 <= len(places) <= 13:
                tiles = [f"{1 if place == 14 else place}{colour}" for place in places]
                yield tiles, sum(5 if place < 10 else 10 for place in places), True
    for number in range(1, 14):
        for colours in (*combinations("RYBK", 3), "RYBK"):
            tiles = [f"{number}{colour}" for colour in colours]
            yield tiles, points(tiles), number == 1


def _with_jokers(tiles):
    for jokers in range(min(len(tiles) // 3, 2) + 1):
        for wild in combinations(range(len(tiles)), jokers):
            meld = ["JK" if place in wild else tile for place, tile in enumerate(tiles)]
            yield tuple(sorted(meld, key="JK".__eq__) if tiles[0][:-1] == tiles[1][:-1] else meld)


MELDS = {meld: (worth, opens) for tiles, worth, opens in _every_meld() for meld in _with_jokers(tiles)}
_NEEDS = [(meld, set(meld)) for meld in MELDS]


def is_meld(tiles):
    as_a_set = tuple(sorted(tiles, key=lambda tile: 4 if tile == "JK" else "RYBK".index(tile[-1])))
    return tuple(tiles) in MELDS or (as_a_set in MELDS and len({tile[:-1] for tile in tiles if tile != "JK"}) == 1)


def melds_in(rack):
    held = set(rack)
    return [meld for meld, needs in _NEEDS if needs <= held and meld.count("JK") <= rack.count("JK")]


def _less(rack, meld):
    return None if Counter(meld) - Counter(rack) else tuple((Counter(rack) - Counter(meld)).elements())


def most_points(rack):
    melds = melds_in(rack)

    @cache
    def best(left):
        if not left:
            return 0
        laid = [(meld, _less(left, meld)) for meld in melds if left[0] in meld]
        return max([best(left[1:]), *(points(meld) + best(rest) for meld, rest in laid if rest is not None)])

    return best(tuple(sorted(rack)))


def layings(rack, most=4):
    """Every collection of up to that many melds. Four are always enough to open."""

    def more(left, melds, room):
        for place, meld in enumerate(melds if room else ()):
            if (rest := _less(left, meld)) is not None:
                yield (meld,)
                yield from ((meld, *others) for others in more(rest, melds[place:], room - 1))

    return more(tuple(rack), melds_in(rack), most)


def _spelt(melds):
    return " / ".join(map(" ".join, melds))


def tries(view):
    """Moves that might be legal, by kind, from a view's JSON. Any that is legal has its like among them."""
    rack, most = view["cards"], 1 if view["opened"]["you"] else 4
    yield "lay", (f"lay {_spelt(melds)}" for melds in layings(rack, most))
    for place, tile in enumerate(view["row"]):
        ways = layings([*rack, tile], most) if most == 1 or place == len(view["row"]) - 1 else ()
        ordered = (sorted(melds, key=lambda meld, tile=tile: tile not in meld) for melds in ways)
        yield f"take {place}", (f"take {place} {_spelt(melds)}" for melds in ordered)
    for place, meld in enumerate(view["table"]):
        for tile in set(rack):
            for start in (f"add {place}", f"add {place} low", f"add {place} high"):
                yield f"{start} {tile}", [f"{start} {tile}"]
            if "JK" in meld["tiles"]:
                start = f"swap {place} {tile}"
                yield start, (f"{start} / {_spelt(melds)}" for melds in layings([*rack, "JK"], 1))

"""Two people at one table, through the API."""

from concurrent.futures import ThreadPoolExecutor

from harness.strategy import simple_move


def at_once(*actions):
    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(lambda action: action(), actions))


class Pair:
    def __init__(self, host, guest, move_seconds=None, game="gin", **rules):
        self.host, self.guest = self.both = host, guest
        self.invited = host.post("/api/invitations", {"game": game, "rules": rules, "move_seconds": move_seconds})
        self.link, self.id = f"/api/invitations/{self.invited['id']}", self.invited["match"]["id"]

    @classmethod
    def at(cls, match_id, *players):
        """Of a match that has been made already."""
        pair = object.__new__(cls)
        pair.id, pair.both, pair.host, pair.guest = match_id, players, players[0], players[-1]
        return pair

    @property
    def path(self):
        return f"/api/matches/{self.id}"

    def seat(self):
        self.guest.post(f"{self.link}/accept")
        return self

    def deal(self):
        for player, cut in zip(self.both, ("Host", "Guest"), strict=True):
            player.move(player.get(self.path), "deal", cut=cut)
        self.host.get(self.path)  # only the second to ask is answered with the cards
        return self

    def step(self, choose=simple_move):
        """Whoever may, moves. Returns the match as they then see it, or None if it is over."""
        for player in self.both:
            if (match := player.get(self.path))["view"]["legal"]:
                return player.move(match, choose(match["view"]))
        return None

    def finish_hand(self):
        before = len(self.host.get(self.path)["hands"])
        while len(self.step()["hands"]) == before:
            pass
        return self

    def finish(self):
        while self.step():
            pass
        return self

    def claim(self, player):
        return player.http.post(f"{self.path}/claim")


def named(site, name):
    player = site.player()
    player.http.patch("/api/me", json={"name": name}).raise_for_status()
    return player


def seated(site, move_seconds=None, **rules):
    return Pair(named(site, "Ann"), named(site, "Bob"), move_seconds, **rules).seat()


def second_device(site, player):
    device = site.player()
    device.post("/api/me/recover", player.post("/api/me/recovery-code"))
    return device

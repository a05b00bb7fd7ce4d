"""A released version of a level plays the same moves for ever. Gin Rummy's are pinned in its own folder."""

from functools import partial
from hashlib import sha256

import pytest

from ginrummy.games.registry import DEFAULT, GAMES
from ginrummy.games.seals import shuffled
from ginrummy.games.seats import Seat

HANDS = {"cribbage": 40, "chinchon": 16, "canasta": 4, "remi": 12}
# Never change a digest. A new version, or a new preset, adds its own.
PINNED_PLAY = {
    "cribbage": {
        ("easy", 1): {
            "classic": "87862e58ea84b953",
            "short": "110cebf43c156027",
            "count-own": "af7d16038d9b228f",
            "muggins": "af7d16038d9b228f",
        },
        ("medium", 1): {
            "classic": "8ed7c8d1b3c67a80",
            "short": "4fe47e3a694df995",
            "count-own": "5fc97216f7d400d4",
            "muggins": "bcb1b2b3f3b419e2",
        },
        ("hard", 1): {
            "classic": "5804bddd156cf234",
            "short": "d799ad171a391dfd",
            "count-own": "6aca8ff626dcceb0",
            "muggins": "6aca8ff626dcceb0",
        },
    },
    "chinchon": {
        ("easy", 1): {"classic": "44e06b4589d0798f", "wild-ace": "4ddbf5124a26f1be", "argentine": "2549bfbe250620ff"},
        ("medium", 1): {"classic": "96267f452b008d13", "wild-ace": "d26c4a24a33f4781", "argentine": "1f661aa85dab10b9"},
        ("hard", 1): {"classic": "a6e3fd0221c38217", "wild-ace": "615306358ad3ddf8", "argentine": "80f68290f2c2cbe6"},
    },
    "canasta": {
        ("easy", 1): {
            "classic": "85ff504a5bd7326c",
            "long": "aef934ab911b2c54",
            "one-hand": "93a555fbf45dadd2",
            "draw-one": "208b75a24640a0fb",
        },
        ("medium", 1): {
            "classic": "6c95781ef9c25cf5",
            "long": "1d2ed14daff4e98c",
            "one-hand": "c5ab37b8d1d2a879",
            "draw-one": "a45c0d5570978e65",
        },
        ("hard", 1): {
            "classic": "a666abe37b8f2323",
            "long": "a666abe37b8f2323",
            "one-hand": "f504810a3d2d6107",
            "draw-one": "420aeb9d43ce9a2e",
        },
    },
    "remi": {
        ("easy", 1): {
            "classic": "f66e2d5504214f11",
            "long": "f66e2d5504214f11",
            "one-hand": "f66e2d5504214f11",
            "easy-opening": "330c703759dcd0ed",
        },
        ("medium", 1): {
            "classic": "0877d0f59a409df9",
            "long": "0877d0f59a409df9",
            "one-hand": "0877d0f59a409df9",
            "easy-opening": "616e3b699607230d",
        },
        ("hard", 1): {
            "classic": "41706e66d3d7086b",
            "long": "1b51f43230d8517f",
            "one-hand": "37f6f46786f4000e",
            "easy-opening": "7064ef99c16c21f7",
        },
    },
}


def digest_under(game, rules, bot):
    """Its moves in both seats, on sealed deals. Every other hand has moves at whim, so that odd positions turn up."""
    digest, match = sha256(), None
    for number in range(HANDS[game.id]):
        match = game.begin(rules, Seat(number % 2), (), None) if match is None or match.result else match
        match = match.deal(partial(shuffled, f"released {number}", ""))
        while match.to_move:
            view = match.view(seat := match.to_move[0])
            digest.update(f"{(move := bot(view))}\n".encode())
            whim, choice, *_ = digest.digest()
            match = match.play(seat, view.legal[choice % len(view.legal)] if number % 2 and whim % 4 == 0 else move)
    return digest.hexdigest()[:16]


def digests_of(game, level, version):
    bot = game.levels[level].bot(version)
    return {name: digest_under(game, each.rules, bot) for name, each in game.presets.items()}


@pytest.mark.parametrize(
    ("game", "level", "version"),
    [
        pytest.param(game.id, name, version, marks=pytest.mark.slow if name == "hard" else ())
        for game in GAMES.values()
        for name, level in game.levels.items()
        for version in level.versions
        if game is not DEFAULT
    ],
)
def test_it_plays_as_it_did_when_released_under_every_preset(game, level, version):
    assert digests_of(GAMES[game], level, version) == PINNED_PLAY[game][level, version]

"""A released version plays the same moves for ever: matches, days and records name the version that played them."""

from hashlib import sha256

import pytest

from ginrummy.games.gin.bots import LEVELS, bot_for
from ginrummy.rules.deal import shuffled_deck
from ginrummy.rules.house import PRESETS
from ginrummy.rules.match import MatchState

PINNED_HANDS = 120
WHIM_ONE_IN = 4
# Never change a digest. A new version, or a new preset, adds its own.
PINNED_PLAY = {
    ("easy", 1): {
        "classic": "39c198411ceff6b6",
        "tournament": "7f6b3a7516fb80a9",
        "oklahoma": "a524a3073b09326f",
        "straight": "99b5159c3a49e127",
        "big-gin": "39c198411ceff6b6",
        "single": "39c198411ceff6b6",
        "hollywood": "39c198411ceff6b6",
    },
    ("medium", 1): {
        "classic": "0157d17de58ed49d",
        "tournament": "01f467e4680bd360",
        "oklahoma": "af18d21ad616feaf",
        "straight": "5034bfda6990f25c",
        "big-gin": "912caa7ff67e8f9f",
        "single": "8517adaedf73429c",
        "hollywood": "89a968cd4fdbe377",
    },
    ("hard", 1): {
        "classic": "46c917fcb0cec56f",
        "tournament": "484fc59656697ac5",
        "oklahoma": "34781037f23c3bd6",
        "straight": "8106c25ded6ee2c9",
        "big-gin": "e1465c164ffd30e0",
        "single": "1ed18fb262a9b5f1",
        "hollywood": "f4db4389ef12e17f",
    },
    ("master", 1): {
        "classic": "e55df74be147d2cd",
        "tournament": "dd5e3cf4c3dfd903",
        "oklahoma": "f9fc084b7d07dcac",
        "straight": "be611ea68a2bc372",
        "big-gin": "390cb2c6c422a505",
        "single": "310ebeb9e062a110",
        "hollywood": "3e9bdb85304601da",
    },
    ("master", 2): {
        "classic": "46f6c535efaab866",
        "tournament": "8937f70046d06448",
        "oklahoma": "621760f7febd2936",
        "hollywood": "b2a8e5f30822b9cc",
        "straight": "18d29d3685ce58af",
        "big-gin": "157880ca0b22545c",
        "single": "5b64270c01cd5ddb",
    },
}


def digest_under(rules, bot):
    """Its moves in both seats, on sealed deals. Every other hand has moves at whim, so that odd positions turn up."""
    digest, match = sha256(), MatchState(rules)
    for number in range(PINNED_HANDS):
        match = (MatchState(rules) if match.is_over else match).deal(shuffled_deck(f"released {number}"))
        while (seat := match.turn) is not None:
            view = match.view(seat)
            move = bot(view)
            digest.update(f"{move}\n".encode())
            whim, choice, *_ = digest.digest()
            if number % 2 and whim % WHIM_ONE_IN == 0:
                move = sorted(view.legal, key=str)[choice % len(view.legal)]
            match = match.play(seat, move)
    return digest.hexdigest()[:16]


@pytest.mark.parametrize(
    ("level", "version"),
    [
        pytest.param(name, version, marks=pytest.mark.slow if name == "master" else ())
        for name, level in LEVELS.items()
        for version in level.versions
    ],
)
def test_it_plays_as_it_did_when_released_under_every_preset(level, version):
    played = {name: digest_under(preset.rules, bot_for(level, version)) for name, preset in PRESETS.items()}
    assert played == PINNED_PLAY[level, version]

"""A stored review names the engine that made it, so one name must always mean the same numbers."""

from hashlib import sha256

from ginrummy.games.gin import coach
from ginrummy.games.gin.bots import bot_for
from ginrummy.games.gin.coach.review import review
from ginrummy.rules.house import PRESETS
from tests.positions import positions_of_a_match

# Never change a digest. Give `coach.ENGINE` a new name, and add one.
PINNED_NUMBERS = {"master-1": "56a304a5e507980d", "master-2": "261df2abe1c1189e"}


def digest_of_reviews():
    digest = sha256()
    for preset in ("classic", "tournament", "oklahoma", "straight", "big-gin", "single"):
        rules = PRESETS[preset].rules
        positions = positions_of_a_match([bot_for("easy", 1), bot_for("hard", 1)], 3, rules)
        made = review(rules, [match.hand for match in positions if match.turn is None])
        chances = [(move["move"], move["win_chance"]) for decision in made["decisions"] for move in decision["moves"]]
        digest.update(repr((chances, made["luck"], made["computer_cost"])).encode())
    return digest.hexdigest()[:16]


def test_the_engines_reviews_are_as_they_were_when_it_was_named():
    assert digest_of_reviews() == PINNED_NUMBERS[coach.ENGINE]

import pytest

from ginrummy.cli.errors import CommandError
from ginrummy.cli.rule_options import chosen_rules, describe_rules
from ginrummy.games.errors import RulesError
from ginrummy.rules.house import PRESETS, Rules


@pytest.mark.parametrize(
    "typed",
    [
        ['{"target": 50, "opening_offer": true}'],
        ["target=50,opening_offer=true"],
        ["Target = 50 opening-offer"],
        ["target=9", '{"target": 50}', "opening_offer=yes"],
    ],
)
def test_rules_are_json_or_pairs_and_the_last_word_wins(typed):
    assert chosen_rules(PRESETS, "classic", typed) == Rules(target=50, opening_offer=True)


@pytest.mark.parametrize("typed", ["Next-Dealer = Winner", 'next_dealer="winner"', '{"next_dealer": "WINNER"}'])
def test_a_choice_is_read_as_people_type_it(typed):
    assert chosen_rules(PRESETS, "classic", [typed]) == Rules(next_dealer="winner")


def test_rules_go_on_top_of_a_preset():
    assert chosen_rules(PRESETS, "Oklahoma", ["spades_double=false"]) == Rules(oklahoma=True)


def test_a_preset_is_known_by_its_key_or_its_title():
    for key, preset in PRESETS.items():
        assert chosen_rules(PRESETS, key, None) == chosen_rules(PRESETS, preset.title, None) == preset.rules


def test_rules_are_described_as_they_can_be_typed():
    rules = Rules(target=50, oklahoma=True, next_dealer="loser", tie_is_undercut=False)
    assert chosen_rules(PRESETS, "classic", [describe_rules(rules)]) == rules


@pytest.mark.parametrize(
    ("preset", "typed", "cause"),
    [
        ("texas", "", "no preset 'texas'"),
        ("classic", "jokers=2", "no rule 'jokers'"),
        ("classic", "target=0", "target must be a whole number from 1 to 500"),
        ("classic", "target", "target must be a whole number"),
        ("classic", "target=" + "9" * 5000, "target must be a whole number"),
        ("classic", "oklahoma=perhaps", "oklahoma must be true or false"),
        ("classic", "next_dealer", "next_dealer must be one of alternate, winner, loser"),
        ("classic", "{target: 50}", "not a JSON object"),
        ("classic", "[" * 100_000, "not a JSON object"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named(preset, typed, cause):
    with pytest.raises((CommandError, RulesError), match=cause):
        chosen_rules(PRESETS, preset, [typed])

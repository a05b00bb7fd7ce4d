"""Positions written as text, and random play, for any test."""

import random
from dataclasses import replace

from ginrummy.games.card import NAMES, parse_card
from ginrummy.rules.house import CLASSIC, Rules
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import TAKE, Action, parse_move


def stacked_deck(first, second, upcard, stock=""):
    """A deck that gives these cards to the non-dealer and the dealer, and has `stock` on top of the stock."""
    named = [parse_card(name) for name in f"{first} {second} {upcard} {stock}".split()]
    return named + [card for card in NAMES if card not in named]


def dealt(you, opponent, upcard, stock="", rules=CLASSIC):
    """The first hand of a match, with you to move."""
    return MatchState(rules).deal(stacked_deck(you, opponent, upcard, stock))


def played(match, *moves):
    for move in moves:
        match = match.play(match.turn, parse_move(move))
    return match


def random_deck(rng):
    return rng.sample(sorted(NAMES), len(NAMES))


def random_rules(rng):
    return Rules(
        target=rng.choice([1, 50, 100, 250]),
        knock_limit=rng.choice([0, 3, 7, 10]),
        gin_bonus=rng.choice([0, 20, 25, 500]),
        undercut_bonus=rng.choice([0, 10, 25, 500]),
        game_bonus=rng.choice([0, 100, 500]),
        hand_bonus=rng.choice([0, 25, 500]),
        big_gin_bonus=rng.choice([0, 1, 31, 500]),
        opening_offer=rng.random() < 0.5,
        oklahoma=rng.random() < 0.5,
        spades_double=rng.random() < 0.5,
        shutout_doubles=rng.random() < 0.5,
    )


def with_later_rules(rules, rng):
    """Also those that one game's play can tell apart, and that `random_rules` lacks because digests rest on it."""
    ties, aces = rng.random() < 0.5, rng.random() < 0.5
    dealer = rng.choice(["alternate", "winner", "loser"])
    return replace(rules, tie_is_undercut=ties, oklahoma_ace_knocks=aces, next_dealer=dealer)


def odd_views(rng, hands):
    """Of random play under random rules, with few knocks. In every fourth hand nearly every turn is a take."""
    for number in range(hands):
        rules = replace(with_later_rules(random_rules(rng), rng), hollywood=number % 5 == 0)
        match = MatchState(rules).deal(random_deck(rng))
        while match.turn is not None:
            yield (view := match.view(match.turn))
            moves = [move for move in view.legal if move.action is not Action.KNOCK or rng.random() < 0.1]
            takes = number % 4 == 0 and TAKE in moves and rng.random() < 0.95
            match = match.play(match.turn, TAKE if takes else rng.choice(moves))


def positions_of_a_match(bots, seed, rules=CLASSIC):
    """Every position of a seeded match between two functions from a view to a move."""
    rng, match = random.Random(seed), MatchState(rules)
    while not match.is_over:
        seat = match.turn
        match = match.deal(random_deck(rng)) if seat is None else match.play(seat, bots[seat](match.view(seat)))
        yield match

"""Settling a showdown from two typed hands."""

import json
import re
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from ginrummy.cli.errors import CommandError
from ginrummy.cli.lines import complain, input_lines, write_line
from ginrummy.cli.rule_options import PresetOption, RulesOption, chosen_rules
from ginrummy.games.card import NAMES, Cards, cards, mask, names, parse_card
from ginrummy.games.errors import IllegalError, MalformedError, RulesError
from ginrummy.games.seats import Seat
from ginrummy.rules import Rules, deadwood
from ginrummy.rules.house import PRESETS
from ginrummy.rules.scoresheet import boxes_earned
from ginrummy.rules.showdown import HAND_SIZE, HandResult, Outcome, settle

_ROLES = {Seat.YOU: "knocker", Seat.OPPONENT: "defender"}
_TITLES = {Outcome.KNOCK: "Knock", Outcome.UNDERCUT: "Undercut", Outcome.GIN: "Gin", Outcome.BIG_GIN: "Big Gin"}
_SLASH = re.compile("[/／]")
_UNSEALED = {"seal": None, "secret": None, "cut": None}


def _spelled(some: Cards) -> str:
    return " ".join(names(some))


def _hand(result: HandResult, seat: Seat) -> list[str]:
    melds = result.melds[seat]
    layoffs = result.layoffs if seat is Seat.OPPONENT else ()
    loose = result.cards[seat] & ~sum(melds) & ~mask(layoff.card for layoff in layoffs)
    rows = [("melds", "  ".join(f"[{_spelled(meld)}]" for meld in melds) or "none")]
    rows += [("lays off", f"{NAMES[card]} on [{_spelled(result.melds[Seat.YOU][onto])}]") for card, onto in layoffs]
    rows.append(("deadwood", f"{result.deadwood[seat]} ({_spelled(loose)})" if loose else "0"))
    role = _ROLES[seat].capitalize()
    return [f"{'' if index else role:<10}{label:<10}{text}" for index, (label, text) in enumerate(rows)]


def _sum(result: HandResult) -> str:
    low, high = sorted(result.deadwood)
    text = f"{high} - {low}" if result.outcome in (Outcome.KNOCK, Outcome.UNDERCUT) else f"{high}"
    if result.bonus:
        text += f" + {result.bonus} bonus"
    return text if result.multiplier == 1 else f"{text}, doubled for a spade"


def showdown_text(result: HandResult, rules: Rules) -> str:
    winner = _ROLES[Seat.OPPONENT if result.outcome is Outcome.UNDERCUT else Seat.YOU]
    unit = "point" if result.points == 1 else "points"
    verdict = f"{_TITLES[result.outcome]}: the {winner} scores {result.points} {unit} ({_sum(result)})"
    if boxes := boxes_earned(result.outcome, rules):
        verdict += f", and {boxes} extra box{'' if boxes == 1 else 'es'}"
    elif result.outcome is Outcome.KNOCK and not result.points:
        verdict += ", and wins the hand on the tie"
    return "\n".join([*_hand(result, Seat.YOU), *_hand(result, Seat.OPPONENT), f"{verdict}."])


def score(
    hands: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[KNOCKER DEFENDER]",
            help="Two hands of ten, each in quotes, like 'AS 2S 3S 9H 9D 9C JD QD KD 6C'. "
            "Without them, lines of KNOCKER / DEFENDER are read from standard input.",
        ),
    ] = None,
    preset: PresetOption = "classic",
    rules: RulesOption = None,
    upcard: Annotated[
        str | None, typer.Option(metavar="CARD", help="The hand's first upcard, for Oklahoma and doubled spades.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a hand result a line; the knocker is 'you'.")] = False,
) -> None:
    """Settle a Gin Rummy showdown: both hands' melds, the lay-offs and the points."""
    table = chosen_rules(PRESETS, preset, rules)
    if upcard is None and (table.oklahoma or table.spades_double):
        raise CommandError("Under these rules the score depends on the first upcard. Name it, like --upcard 7S.")
    first_upcard = None if upcard is None else parse_card(upcard)

    def scored(knocker_text: str, defender_text: str) -> str:
        knocker, defender = _typed_hand("knocker", knocker_text), _typed_hand("defender", defender_text)
        if knocker.bit_count() == HAND_SIZE + 1:
            _check_eleven(knocker, table)
        return _shown(settle(knocker, defender, table, upcard=first_upcard), table, as_json)

    if not hands:
        _score_lines(scored, gap="" if as_json else "\n")
    elif _SLASH.search(typed := " ".join(hands)):
        write_line(scored(*_halves(typed)))
    elif len(hands) == 2:
        write_line(scored(*hands))
    else:
        raise CommandError("Give two hands, the knocker's and the defender's: each in quotes, or with a / between.")


def _typed_hand(role: str, text: str) -> Cards:
    try:
        return cards(text)
    except MalformedError as error:
        raise MalformedError(f"In the {role}'s hand, {error}") from None


def _check_eleven(knocker: Cards, rules: Rules) -> None:
    fault = f"The knocker has {HAND_SIZE + 1} cards, and must have {HAND_SIZE}: leave out the card that you threw."
    if deadwood(knocker):
        raise IllegalError(f"{fault} Big Gin needs all eleven cards in melds." if rules.big_gin_bonus else fault)
    if not rules.big_gin_bonus:
        raise IllegalError(f"{fault} If you threw none, since all eleven meld, add --preset big-gin.")


def _halves(text: str) -> tuple[str, str]:
    halves = _SLASH.split(text)
    if len(halves) != 2:
        raise MalformedError("Write the knocker's cards, one /, and the defender's cards.")
    return halves[0], halves[1]


def _shown(result: HandResult, rules: Rules, as_json: bool) -> str:
    return json.dumps({**result.to_json(), **_UNSEALED}) if as_json else showdown_text(result, rules)


def _score_lines(scored: Callable[[str, str], str], gap: str) -> None:
    if sys.stdin is not None and sys.stdin.isatty():
        print("Type one showdown a line, as KNOCKER / DEFENDER. Ctrl-D ends.", file=sys.stderr)
    good = bad = 0
    for line in input_lines():
        try:
            text = scored(*_halves(line.text))
        except RulesError as error:
            complain(line, error)
            bad += 1
        else:
            write_line(gap + text if good else text)
            good += 1
    if bad:
        raise typer.Exit(1)
    if not good:
        print("ginrummy: Standard input had no line of KNOCKER / DEFENDER.", file=sys.stderr)

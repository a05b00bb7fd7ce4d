"""Reads a record with a naive sheet and the slow oracle, and asserts that it shows what they find."""

from ginrummy.rules import Rules
from tests.rules import oracle
from tests.rules.naive_sheet import NaiveSheet

SIDES = ("you", "opponent")


def _played_out(hand, dealer):
    """Both players' cards at the end, and who moved last."""
    deck, turn = hand["deck"], 1 - dealer
    held, pile, stock = {turn: set(deck[:10]), dealer: set(deck[10:20])}, [deck[20]], deck[21:]
    for move in hand["moves"]:
        action, _, card = move.partition(" ")
        if action in ("draw", "take"):
            held[turn].add(stock.pop(0) if action == "draw" else pile.pop())
            continue
        if card:
            held[turn].remove(card)
            pile.append(card)
        turn = 1 - turn
    return held, 1 - turn


def _score(hand, dealer, rules):
    held, knocker = _played_out(hand, dealer)
    if not hand["moves"][-1].startswith(("knock", "big-gin")):
        return "void", None, 0
    upcard, own = hand["deck"][20], oracle.deadwood(held[knocker])
    assert own <= rules.knock_limit
    if rules.oklahoma:
        assert own <= (0 if upcard[0] == "A" and not rules.oklahoma_ace_knocks else oracle.value([upcard]))
    *_, theirs = oracle.showdown(held[knocker], held[1 - knocker])
    times = 2 if rules.spades_double and upcard[1] == "S" else 1
    if len(held[knocker]) == 11:
        return "big-gin", knocker, times * (theirs + rules.big_gin_bonus)
    if own == 0:
        return "gin", knocker, times * (theirs + rules.gin_bonus)
    if theirs < own or (theirs == own and rules.tie_is_undercut):
        return "undercut", 1 - knocker, times * (own - theirs + rules.undercut_bonus)
    return "knock", knocker, times * (theirs - own)


def check_finished_record(record):
    rules = Rules(**record["rules"])
    sheet = NaiveSheet(rules, SIDES.index(record.get("first_dealer", "opponent")))
    for hand in record["hands"]:
        assert not sheet.is_over()
        outcome, winner, points = score = _score(hand, sheet.dealer, rules)
        shown = hand["result"]
        assert (shown["outcome"], shown["points"]) == (outcome, points)
        assert shown["winner"] == (None if winner is None else SIDES[winner])
        sheet.enter(*score)
    winner, totals = sheet.result()
    assert sheet.is_over()
    assert (record["result"]["winner"], record["result"]["totals"]) == (
        SIDES[winner],
        dict(zip(SIDES, totals, strict=True)),
    )
    return sheet

"""Playing on from a position, against a hand and a stock that are sampled to fit it."""

from collections.abc import Iterable
from dataclasses import replace

import orjson

from ginrummy.games.card import NAMES, Card, Cards
from ginrummy.games.gin.bots import LEVELS
from ginrummy.games.gin.game import GIN
from ginrummy.games.gin.position import Position
from ginrummy.games.gin.state import BoardStart
from ginrummy.games.seals import hand_secret
from ginrummy.play.gin.analysis.resemblance import unnamed_arrivals
from ginrummy.play.gin.board.looking import admit
from ginrummy.play.gin.board.setting_up import set_up
from ginrummy.play.match import replies
from ginrummy.play.match.starting import BOT_SEAT, PLAYER_SEAT, Terms, add_row, show_started, start_once
from ginrummy.play.match.stored import rules_text
from ginrummy.play.runtime.tokens import hashed, new_id, new_key
from ginrummy.play.site import Site, Visitor
from ginrummy.rules import Seat, shuffled_deck
from ginrummy.rules.moves import Action
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.view import View
from ginrummy.store.matches import MatchRow
from ginrummy.store.modes import Kind


def deck_behind(view: View, opponents_hand: Cards, shuffled: Iterable[Card]) -> list[Card]:
    """Dealt and played as the view says, it leaves the opponent that hand. The stock keeps the order of `shuffled`."""
    assert view.upcard is not None
    arrivals = [iter(cards) for cards in unnamed_arrivals(view, opponents_hand)]
    deck = [next(arrivals[seat]) for seat in (view.dealer.other, view.dealer) for _ in range(HAND_SIZE)]
    deck.append(view.upcard)
    deck += [next(arrivals[by]) if card is None else card for by, action, card in view.events if action is Action.DRAW]
    return deck + [card for card in shuffled if card not in deck]


def _sampled_deck(view: View, key: str) -> list[Card]:
    from ginrummy.games.gin.coach.evaluator import engine

    seed = int(hand_secret(bytes.fromhex(key), 0)[:15], 16)  # no hand has that number
    [opponents_hand] = engine.hand_sampler(view, seed)(1).tolist()
    return deck_behind(view, opponents_hand, shuffled_deck(hand_secret(bytes.fromhex(key), 1)))


def _row(site: Site, terms: Terms, position: Position, view: View) -> MatchRow:
    """A score is known but not the hands behind it, so whoever has points is credited with one."""
    yours, theirs = view.scores
    start: BoardStart = {
        "deck": [NAMES[card] for card in _sampled_deck(view, terms.key)],
        "moves": len(view.events),
        "scores": [yours, theirs],
        "hands_won": [min(yours, 1), min(theirs, 1)],
        "position": position,
    }
    return MatchRow(
        id=new_id(),
        game=GIN.id,
        kind=terms.kind,
        rules=terms.rules,
        key=terms.key,
        first_dealer=PLAYER_SEAT if view.dealer is Seat.YOU else BOT_SEAT,
        started_at=site.clock(),
        board_start=orjson.dumps(start).decode(),
        seq=1,
        cut="",
        moves=",".join(str(event.move) for event in view.events),
        in_hand=True,
    )


def start(site: Site, visitor: Visitor, position: Position, level: str) -> replies.Match:
    """Under Hollywood a position has the score of one game, so that game alone is played."""
    view = set_up(position).view
    admit(site, visitor, view)
    rules = rules_text(replace(view.rules, hollywood=False))
    terms = Terms(GIN, Kind.BOARD, level, LEVELS[level].version, rules, new_key())
    row = _row(site, terms, position, view)
    request = f"{terms.kind} {level} {hashed(orjson.dumps(view.to_json()).decode())}"
    started = start_once(
        site, visitor, request, lambda connection, player: add_row(site, connection, player, terms, row)
    )
    return show_started(site, visitor, started)

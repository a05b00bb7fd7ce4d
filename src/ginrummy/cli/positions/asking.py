"""From a link or a typed hand to the question that it asks."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from pydantic import TypeAdapter, ValidationError

from ginrummy.cli.positions.cards import check_copies, in_any_suits, read_cards
from ginrummy.cli.positions.stacking import Table, view_at
from ginrummy.games.card import BY_NAME, NAMES, card_value, mask
from ginrummy.games.cribbage import analyser
from ginrummy.games.cribbage.game import CRIBBAGE
from ginrummy.games.cribbage.scoring import KEPT
from ginrummy.games.errors import MalformedError, quoted
from ginrummy.games.game import Game, Json, View
from ginrummy.games.gin.coach.knowledge import within
from ginrummy.games.gin.game import GIN
from ginrummy.games.gin.position import Position
from ginrummy.games.gin.state import PACK
from ginrummy.games.house import HouseRules
from ginrummy.games.seats import Seat
from ginrummy.play.errors import InvalidError
from ginrummy.play.gin.board.setting_up import set_up
from ginrummy.rules.showdown import HAND_SIZE

LONGEST = 4000  # characters
_LINK = re.compile(r"(/cribbage)?/analysis/?\?([^#]*)|^\??((?:hand|cards)=[^#]*)", re.IGNORECASE)
_PARTS = {"hand": "hand", "cards": "hand", "rack": "hand", "score": "score", "scores": "score", "dealer": "dealer"}
_PARTS |= dict.fromkeys(("pile", "upcard", "top", "row"), "pile") | dict.fromkeys(("starter", "cut"), "starter")
_LABEL = re.compile(rf"\b({'|'.join(_PARTS)})\b\s*[:=]?", re.IGNORECASE)
_CRIB = re.compile(r"\b(my|own|your|their|opponent['’]?s) +crib\b", re.IGNORECASE)
_SCORES = re.compile(r"([-−]?[0-9]{1,6})\s*(?:[-–:,/ ]|to)\s*([-−]?[0-9]{1,6})")
_DEALERS = dict.fromkeys(("you", "me", "my", "own", "your"), Seat.YOU)
_DEALERS |= dict.fromkeys(("opponent", "opponents", "them", "their"), Seat.OPPONENT)
_MOVES = {"d": "draw", "t": "take", "p": "pass", "x": "discard"}
_POSITION = TypeAdapter(Position)


class Question(NamedTuple):
    """A view to rate, or else cards that have been counted. `assumed` is what was not said, in sentences."""

    game: Game
    view: View | None
    assumed: tuple[str, ...] = ()
    count: Json = None
    deep: bool = False


def _scores(text: str) -> tuple[int, int]:
    if not (found := _SCORES.fullmatch(text.strip(" ,;.") or "0-0")):
        raise MalformedError(f"{quoted(text.strip())} is not a score. Write yours first, like 41-58.")
    return int(found[1].replace("−", "-")), int(found[2].replace("−", "-"))


def _dealer(text: str) -> Seat | None:
    if (word := re.sub(r"\W", "", text.lower())) and word not in _DEALERS:
        raise MalformedError(f"The dealer is you or opponent, not {quoted(text.strip())}.")
    return _DEALERS.get(word)


def _on_the_board(position: dict[str, Any], *assumed: str) -> Question:
    try:
        view, filled_in = set_up(_POSITION.validate_python(position))
    except ValidationError as error:
        first = error.errors()[0]
        raise MalformedError(f"The position's {'.'.join(map(str, first['loc']))} is wrong: {first['msg']}.") from None
    except InvalidError as error:
        raise MalformedError(str(error)) from None
    if filled_in:
        assumed += (f"The pile is filled in with {' '.join(NAMES[card] for card in filled_in)}.",)
    return Question(GIN, view, assumed)


def _value(text: str) -> object:
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else {"true": True, "false": False}.get(text, text)


def _board_link(fields: Mapping[str, str]) -> Question:
    """As `logic/board-link.js` writes it."""

    def words(name: str) -> list[str]:
        return re.findall(r"[^\s.,]+", fields.get(name, ""))

    def cards(name: str) -> list[str]:
        return read_cards(fields.get(name, "").replace(".", " "), GIN, PACK)

    if "match" in fields:
        raise MalformedError("That link names a match on the site. Open it, and copy the address that the board shows.")
    rules = (rule.partition("-") for rule in words("rules"))
    position: dict[str, Any] = {
        "hand": cards("hand"),
        "pile": cards("pile"),
        "opponent_took": cards("took"),
        "just_took": next(iter(cards("just")), None),
        "upcard": next(iter(cards("upcard")), None),
        "stock": _value(fields["stock"]) if fields.get("stock") else None,
        "scores": dict(zip(("you", "opponent"), _scores(fields.get("score", "")), strict=True)),
        "rules": GIN.rules.from_json({name: _value(value or "true") for name, _, value in rules}).to_json(),
    }
    if (dealer := _dealer(fields.get("dealer", ""))) is not None:
        seat, events = dealer.other, []
        for word in words("play"):
            move, card = _MOVES.get(word[0], word), "".join(read_cards(word[1:], GIN, PACK))
            events.append({"by": seat.label, "move": move} | ({"card": card} if card else {}))
            seat = seat.other if move in ("discard", "pass") else seat
        number = _value(fields.get("number") or "1")
        position["history"] = {"hand_number": number, "dealer": dealer.label, "events": events}
    return _on_the_board(position)._replace(deep=fields.get("deep") == "1")


def _gin(table: Table) -> Question:
    """The board finds the order of play, and so the dealer."""
    hand, pile, assumed = list(table.hand), list(table.pile), list[str]()
    if len(hand) == HAND_SIZE and not pile:
        held = mask(BY_NAME[name] for name in hand)
        unseen = (card for name, card in BY_NAME.items() if name not in hand)
        pile = [NAMES[min(unseen, key=lambda card: ((within(2, card) & held).bit_count(), -card_value(card)))]]
        assumed.append(f"No pile was named, so its top card is {pile[0]}.")
    scores = {"you": table.scores[0], "opponent": table.scores[1]}
    question = _on_the_board({"hand": hand, "pile": pile, "scores": scores, "rules": table.rules.to_json()}, *assumed)
    if question.view and table.dealer is not None and question.view.to_json()["dealer"] != table.dealer.label:
        raise MalformedError("In Gin Rummy the dealer follows from the pile. Leave the dealer out, or name more of it.")
    return question


def _stacked(table: Table) -> Question:
    seen = (view := view_at(table)).to_json()
    laid = [event["card"] for event in seen["events"] if event["move"] in ("turn", "discard")]
    pile, assumed = seen.get("pile") or laid, []
    if unnamed := pile[: len(pile) - len(table.pile)]:
        where = "Under the cards that were named, the pile has" if table.pile else "No pile was named, so it is"
        assumed.append(f"{where} {' '.join(unnamed)}, with the top card last.")
    if "stock" in seen:
        assumed.append("So far each player has only drawn and thrown.")
    if table.dealer is None:
        assumed.append("You dealt." if seen["dealer"] == "you" else "The opponent dealt.")
    return Question(table.game, view, tuple(assumed))


def _parts(text: str) -> dict[str, str]:
    first, *labelled = _LABEL.split(_CRIB.sub(r" dealer \1 hand ", text))
    parts = {"hand": first}
    for label, value in zip(labelled[::2], labelled[1::2], strict=True):
        if (part := _PARTS[label.lower()]) in parts and part != "hand":
            raise MalformedError(f"The {part} is given twice.")
        parts[part] = f"{parts.get(part, '')} {value}"
    return parts


def _typed(parts: Mapping[str, str], game: Game, rules: HouseRules, *, is_crib: bool = False) -> Question:
    pack, typed = game.pack(rules), f"{parts['hand']} {parts.get('starter', '')}"
    if "starter" in parts and game is not CRIBBAGE:
        raise MalformedError(f"{game.name} has no starter.")
    suitless = in_any_suits(typed) if game is CRIBBAGE else []
    hand, pile = suitless or read_cards(typed, game, pack), read_cards(parts.get("pile", ""), game, pack)
    check_copies([*hand, *pile], pack)
    assumed = (f"No suits were typed, so the cards are {' '.join(hand)}.",) if suitless else ()
    if game is CRIBBAGE and (len(hand) == KEPT + 1 or "starter" in parts):
        count = analyser.counted(hand[:-1], "".join(hand[-1:]), is_crib) | {"starter": hand[-1]}
        return Question(
            game, None, assumed if "starter" in parts else (*assumed, "The last card is the starter."), count
        )
    table = Table(game, rules, hand, pile, _scores(parts.get("score", "")), _dealer(parts.get("dealer", "")))
    if game is CRIBBAGE and min(table.scores) < 0:
        raise MalformedError("A score cannot be less than 0.")
    question = _gin(table) if game is GIN else _stacked(table)
    level = () if parts.get("score") else ("The score is 0-0.",)
    return question._replace(assumed=(*assumed, *question.assumed, *level))


def game_linked(text: str) -> Game | None:
    found = _LINK.search(text[:LONGEST])
    return found and (CRIBBAGE if found[1] or (found[3] or "").lower().startswith("cards") else GIN)


def question_in(text: str, game: Game, rules: HouseRules, options: Mapping[str, str]) -> Question:
    """`options` stand for the parts that a typed hand leaves out. A link to the board says everything itself."""
    if len(text) > LONGEST:
        raise MalformedError(f"A link or a typed hand has {LONGEST:,} characters at most.")
    if not (found := _LINK.search(text)):
        if "://" in text or text.startswith("/"):
            raise MalformedError("That link has no position. Copy the whole address of the analysis board or analyser.")
        return _typed({**options, **_parts(text)}, game, rules)
    # Mail and forums change the case of a link, escape it as if it were HTML, and leave punctuation on its end.
    query = (found[2] or found[3] or "").lower().replace("&amp;", "&")
    fields = {
        name: re.sub(r"[\s.,;:!?)\]>\"'”’]+$", "", value) for name, value in parse_qsl(query, keep_blank_values=True)
    }
    if game is GIN:
        if options or rules.to_json():
            raise MalformedError("A link to the board has its own pile, score and rules. Leave those options out.")
        return _board_link(fields)
    cards, dealer = fields.get("cards", "").replace(".", " "), "opponent" if fields.get("crib") == "theirs" else "you"
    return _typed({"hand": cards, "dealer": dealer, **options}, game, rules, is_crib=fields.get("count") == "crib")

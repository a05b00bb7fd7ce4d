"""A player's settings and house rules, which follow them from device to device."""

from collections import ChainMap
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

import orjson
from pydantic import AfterValidator, with_config
from typing_extensions import TypeAliasType, TypedDict

from ginrummy.games.errors import quoted
from ginrummy.games.game import Game
from ginrummy.games.house import RuleValue
from ginrummy.games.registry import DEFAULT, GAMES, game_named
from ginrummy.language.catalogues import languages
from ginrummy.language.marks import why
from ginrummy.play import identity
from ginrummy.play.errors import NotFoundError
from ginrummy.play.site import Site, Visitor
from ginrummy.store import milestones, players

CUSTOM = "custom"
Portrait = TypeAliasType("Portrait", Literal["rabbit", "bear", "panda", "frog", "penguin", "lion", "mouse", "pig"])
PORTRAITS: tuple[Portrait, ...] = get_args(Portrait.__value__)


def _language(typed: str) -> str:
    if (language := typed.strip().lower()) not in languages():
        raise ValueError(
            why(
                "no-such-language",
                "There is no language %(typed)s. The languages are %(choices)s.",
                typed=quoted(typed),
                choices=", ".join(languages()),
            )
        )
    return language


def _preset(game: Game, name: str) -> str:
    if name not in (*game.presets, CUSTOM):
        raise ValueError(
            why(
                "no-such-preset",
                "There is no preset %(typed)s. The presets are %(choices)s and %(custom)s.",
                typed=quoted(name),
                choices=", ".join(game.presets),
                custom=CUSTOM,
            )
        )
    return name


def usual_game(chosen: Mapping[str, Any] | None) -> Game:
    return GAMES.get((chosen or {}).get("game", ""), DEFAULT)


def _prefix(game: Game) -> str:
    return "" if game is DEFAULT else f"{game.id}_"


def chosen_rules(chosen: Mapping[str, Any], game: Game) -> dict[str, RuleValue]:
    """Those that the player's next match would have."""
    preset = chosen.get(f"{_prefix(game)}preset", "classic")
    return chosen.get(f"{_prefix(game)}custom_rules", {}) if preset == CUSTOM else game.presets[preset].rules.to_json()


def _house_rules_of(game: Game) -> dict[str, object]:
    """Each game has its own two settings, so that a change to one game's never undoes a change to another's."""
    prefix, tidied = _prefix(game), lambda rules: game.rules.from_json(rules).to_json()
    return {
        f"{prefix}preset": Annotated[str, AfterValidator(lambda name: _preset(game, name))],
        f"{prefix}custom_rules": Annotated[dict[str, RuleValue], AfterValidator(tidied)],
    }


class _Settings(TypedDict, total=False):
    """Only what the player has chosen: the client has the defaults."""

    game: Annotated[str, AfterValidator(lambda typed: game_named(typed).id)]
    language: Annotated[str, AfterValidator(_language)]
    theme: Literal["auto", "light", "dark"]
    speed: Literal["relaxed", "normal", "fast", "instant"]
    sort: Literal["melds", "suit", "rank"]
    felt: Literal["green", "blue", "wine", "slate"]
    back: Literal["red", "blue", "black"]
    throwing: Literal["button", "two-taps", "one-tap"]
    portrait: Portrait | None
    seen_cards: bool
    four_colours: bool
    large_cards: bool
    sound: bool
    coach: bool
    tutor: bool
    letter_keys: bool
    reactions: bool


if TYPE_CHECKING:
    Preferences = _Settings
else:
    _FIELDS = _Settings.__annotations__ | dict(ChainMap(*map(_house_rules_of, reversed(GAMES.values()))))
    Preferences = with_config(strict=True, extra="forbid")(TypedDict("Preferences", _FIELDS, total=False))


def find(site: Site, visitor: Visitor) -> Preferences | None:
    """None for a visitor who is not yet a player."""
    if not visitor.token:
        return None
    with site.database.reading() as connection:
        stored = players.settings_of_device(connection, visitor.token_hash)
    if stored is None:
        return None
    chosen: Preferences = orjson.loads(orjson.dumps({name: orjson.Fragment(value) for name, value in stored.items()}))
    return chosen


def in_force(site: Site, visitor: Visitor) -> Preferences | None:
    """As a page is given them. Until its switch is used, the coach is on for whoever has sought it out."""
    chosen = find(site, visitor)
    if chosen is None or "coach" in chosen:
        return chosen
    with site.database.reading() as connection:
        has_asked = "tutor" in chosen or milestones.has_sought_the_coach(connection, visitor.token_hash)
    return {**chosen, "coach": True} if has_asked else chosen


def change(site: Site, visitor: Visitor, changes: Preferences) -> Preferences:
    player = identity.find(site, visitor)
    if player is None:
        raise NotFoundError(why("no-player", "There is no player to keep settings for yet. Start a match first."))
    as_text = {name: orjson.dumps(value).decode() for name, value in changes.items()}
    with site.database.writing() as connection:
        identity.lock_player(connection, player.id)
        players.change_settings(connection, player.id, as_text)
    return find(site, visitor) or {}

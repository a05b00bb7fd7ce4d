"""A site's twin: the same in all that one asker may know, and different in every card, secret and key besides.

Decks follow from keys by hashing, so no real key gives such a twin. The three hashing steps are stood in for instead.
"""

import hashlib
import json
import random
import re
import secrets
import sys
from contextlib import contextmanager
from functools import cache

import pytest

from ginrummy.games.levels import Level
from ginrummy.games.registry import GAMES
from ginrummy.games.seals import hand_secret, shuffled
from ginrummy.play.match import stored
from ginrummy.play.runtime import tokens
from ginrummy.rules import seal_of
from tests.games.knowledge import ACCOUNTS

CARD = re.compile(r"\b[A2-9TJQK][CDHS]\b")
NEXT_SUIT = str.maketrans("CDHS", "DHSC")
IN_A_CUT = "Twin"  # makes a cut differ, and is taken out again before the shuffle
TILE, NEXT_COLOUR = re.compile(r"\b[0-9]+[RYBK]\b"), str.maketrans("RYBK", "YBKR")
WHOLE_DECK = frozenset(range(108))  # of any game
real_deck = cache(shuffled)


def in_order(text):
    """A move of two cards has one spelling."""
    return re.sub(r"crib \w\w \w\w", lambda move: GAMES["cribbage"].read_move(move[0]), text)


def in_the_next_suit(text):
    """Turning every suit, or every colour of tile, leaves the moves legal and the scores right."""
    text = TILE.sub(lambda tile: tile[0].translate(NEXT_COLOUR), text)
    return in_order(CARD.sub(lambda card: card[0].translate(NEXT_SUIT), text))


@cache
def places_seen(game, deck, moves, **state):
    return ACCOUNTS[game](deck, stored.split_moves(moves), **state)


def deck_of(match, number, cut):
    if match["board_start"] and number == 1:
        return tuple(json.loads(match["board_start"])["deck"])
    return real_deck(hand_secret(bytes.fromhex(match["key"]), number), cut, GAMES[match["game"]].pack(None))


def with_the_unseen_moved(deck, seen):
    unseen = sorted({*range(len(deck))} - seen)
    moved = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))
    return [deck[moved.get(place, place)] for place in range(len(deck))]


def renamed(text, deck, other_deck):
    """A move that is made with the cards at the same places in another deck."""
    return in_order(CARD.sub(lambda card: other_deck[deck.index(card[0])], text))


def other_start(text, hands_seen):
    """Of a match from the analysis board, whose first deck is stored."""
    if text is None or hands_seen is None:
        return text and in_the_next_suit(text)
    start = json.loads(text)
    return json.dumps(start | {"deck": with_the_unseen_moved(start["deck"], hands_seen[1])})


def knowledge(file, token_hash, open_day):
    """The places seen in each hand, by match and then by number. An asker knows nothing of a match left out."""
    known = {}
    for match in file.execute(
        """WITH own AS (SELECT player_id FROM devices WHERE token_hash = ?)
        SELECT *, player_id IN own OR ending IS NOT NULL AND event_id IN (
            SELECT event_id FROM matches JOIN seats ON match_id = id WHERE player_id IN own AND ending IS NOT NULL
        ) AS is_own -- whoever has finished a club's event is shown the others' play
        FROM matches JOIN seats ON match_id = id WHERE level IS NULL ORDER BY is_own""",
        [token_hash],
    ).fetchall():
        # One from the board shows no secrets either.
        is_sealed = match["day"] == open_day or match["sealed_until"] or match["board_start"]
        if not match["is_own"] and (is_sealed or not match["replay_id"]):
            continue
        hands = file.execute("SELECT number, cut, moves, 1 FROM hands WHERE match_id = ?", [match["id"]]).fetchall()
        hands += [(len(hands) + 1, match["cut"], match["moves"], 0)] * match["in_hand"]
        known[match["id"]] = {
            number: WHOLE_DECK
            if is_over and not is_sealed
            else places_seen(
                match["game"],
                deck_of(match, number, cut),
                moves,
                is_dealer=(match["seat"] == match["first_dealer"]) == (number % 2 == 1),
                is_over=is_over,
            )
            for number, cut, moves, is_over in hands
        }
    return known


@cache
def _holders_of(function, _modules_loaded):
    ours = [module for name, module in list(sys.modules.items()) if name.startswith("ginrummy.")]
    return [module for module in ours if vars(module).get(function.__name__) is function]


def replace_everywhere(patch, *pairs):
    for real, stand_in in pairs:
        for module in _holders_of(real, len(sys.modules)):
            patch.setattr(module, real.__name__, stand_in)


class Twins:
    """One request is made twice: under `original`, and then, on the same rows as before, under `twin`."""

    def __init__(self):
        self._bots_moves = []
        self._keys = {}  # each of the twin's, with the real one and the places seen in its hands
        self._secrets = {}  # likewise
        self._decks = None  # of the latest hand to be dealt or loaded, real and twin

    @staticmethod
    def _same_ids(patch):
        rng = random.Random(1)
        patch.setattr(tokens, "secrets", secrets)  # in place of the test's seed, which never gives a key twice
        patch.setattr(secrets, "token_bytes", rng.randbytes)
        patch.setattr(secrets, "choice", rng.choice)
        patch.setattr(secrets, "randbelow", rng.randrange)

    @contextmanager
    def original(self):
        def noting(*version, bot=Level.bot):
            return lambda view: self._bots_moves.append(bot(*version)(view)) or self._bots_moves[-1]

        with pytest.MonkeyPatch.context() as patch:
            self._same_ids(patch)
            patch.setattr(Level, "bot", noting)
            yield

    @contextmanager
    def twin(self, file, known, token_hash):
        """`known` is as of after the request. The bot moves the cards that are now in the same places."""
        self._disguise(file, known)
        for seat in (0, 1):  # a friend's cut, while it waits for the asker's
            file.execute(
                f"""UPDATE friend_matches SET cut_{seat} = '{IN_A_CUT}' || cut_{seat} WHERE match_id NOT IN (
                SELECT match_id FROM seats JOIN devices USING (player_id) WHERE seat = {seat} AND token_hash = ?)""",
                [token_hash],
            )
        with pytest.MonkeyPatch.context() as patch:
            self._same_ids(patch)
            patch.setattr(stored, "_kept", {})
            patch.setattr(stored, "_shuffled", self._shuffled)
            patch.setattr(Level, "bot", lambda *_version: lambda _view: self._bots_move())
            replace_everywhere(
                patch,
                # These would remember one twin's cards in the next.
                (stored.sealed, stored.sealed.__wrapped__),
                (hand_secret, self._hand_secret),
                (seal_of, lambda secret: seal_of(self._secrets[secret][0])),
                (shuffled, self._shuffled),
                (stored.first_dealer, self._first_dealer),
                (tokens.new_key, lambda new_key=tokens.new_key: self._other_key(new_key(), "new", {})),
            )
            yield

    def _other_key(self, key, owner, seen):
        other = hashlib.sha256(f"{key} {owner}".encode()).digest()
        self._keys[other] = bytes.fromhex(key), seen
        return other.hex()

    def _disguise(self, file, known):
        file.create_function("other_key", 2, lambda key, owner: self._other_key(key, owner, known.get(owner)))
        file.create_function("turned", 2, lambda text, match_id: text if match_id in known else in_the_next_suit(text))
        for match in file.execute("SELECT * FROM matches WHERE in_hand").fetchall():  # its log may name hidden cards
            if seen := known.get(match["id"], {}).get(number := match["hands_played"] + 1):
                deck = deck_of(match, number, match["cut"])
                moves = renamed(match["moves"], deck, with_the_unseen_moved(deck, seen))
                file.execute("UPDATE matches SET moves = ? WHERE id = ?", [moves, match["id"]])
        file.create_function("other_start", 2, lambda text, match_id: other_start(text, known.get(match_id)))
        file.executescript("""
            UPDATE matches SET board_start = other_start(board_start, id);
            UPDATE matches SET key = other_key(key, id), moves = turned(moves, id);
            UPDATE hands SET moves = turned(moves, match_id), showdown = turned(showdown, match_id);
            UPDATE days SET key = other_key(key, day);
            UPDATE club_events SET key = other_key(key, id);
            UPDATE challenges SET key = other_key(key, id);
        """)

    def _hand_secret(self, key, number):
        real_key, hands = self._keys.get(key, (key, {}))  # the guided hand's key is a constant
        real, seen = hand_secret(real_key, number), None if hands is None else hands.get(number, set())
        secret = real if seen == WHOLE_DECK else hand_secret(b"twin" + key, number)
        self._secrets[secret] = real, seen
        return secret

    def _first_dealer(self, game, key, otherwise, first_dealer=stored.first_dealer):
        return first_dealer(game, self._keys.get(bytes.fromhex(key), [bytes.fromhex(key)])[0].hex(), otherwise)

    def _shuffled(self, secret, cut, pack):
        real, seen = self._secrets.get(secret, (secret, WHOLE_DECK))
        deck = real_deck(real, cut.replace(IN_A_CUT, ""), pack)
        self._decks = deck, list(map(in_the_next_suit, deck)) if seen is None else with_the_unseen_moved(deck, seen)
        return self._decks[1]

    def _bots_move(self):
        move = str(self._bots_moves.pop(0))
        return renamed(move, *self._decks) if move.startswith("crib") else move

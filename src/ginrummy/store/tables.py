"""The tables as they are today. Any change here needs a migration. Times are seconds since 1970, days ISO dates."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
)
from sqlalchemy.schema import SchemaItem

metadata = MetaData()

# `link_hash` is the token in a QR code, and `link_used_by` the hashed `Idempotency-Key` of the request that spent it.
players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_locked", Boolean, nullable=False),
    Column("recovery_hash", Text),
    Column("created_at", Double, nullable=False),
    Column("seen_at", Double),
    Column("link_hash", Text),
    Column("link_made_at", Double),
    Column("link_used_by", Text),
    Index("players_by_recovery_hash", "recovery_hash", unique=True),
    Index("players_by_link_hash", "link_hash", unique=True),
)

# A cookie, hashed. A recovery code gives one player several.
devices = Table(
    "devices",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Index("devices_by_player", "player_id"),
)

# `value` is JSON.
settings = Table(
    "settings",
    metadata,
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# An `Idempotency-Key`, hashed, with what it asked for and the match that it started.
start_keys = Table(
    "start_keys",
    metadata,
    Column("key_hash", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("request", Text, nullable=False),
    Column("match_id", Text, nullable=False),
    Column("made_player", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Index("start_keys_by_player", "player_id"),
)

# A challenge carries its own copy of the deals, which outlive its maker. `maker_play` is JSON, and goes with them.
challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    Column("maker_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
    Column("maker_match_id", Text, nullable=False),
    Column("maker_play", Text, nullable=False),
    Column("level", Text, nullable=False),
    Column("bot_version", Integer, nullable=False),
    Column("rules", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("cuts", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("game", Text, nullable=False, server_default="gin"),
    Index("challenges_by_maker", "maker_id"),
    Index("challenges_by_maker_match", "maker_match_id", unique=True),
)

# When a player last looked at a challenge's results.
challenges_seen = Table(
    "challenges_seen",
    metadata,
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("challenge_id", Text, ForeignKey("challenges.id"), primary_key=True),
    Column("seen_at", Double, nullable=False),
)

# A match belongs to neither seat. `cut` and `moves` are the latest hand's, and `hand_scores` is JSON of each finished
# hand's `HandScore`, so most moves touch one row. `first_dealer` and `winner` are seats.
# `board_start` is JSON too: the position, deck and score of a match that is played on from the analysis board.
# One that is part of a club's event outlives it. A duplicate's is sealed until the event closes.
matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("rules", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("first_dealer", Integer, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("fixed_cuts", Text),
    Column("day", Text),
    Column("challenge_id", Text, ForeignKey("challenges.id")),
    Column("seq", Integer, nullable=False),
    Column("cut", Text),
    Column("moves", Text, nullable=False),
    Column("in_hand", Boolean, nullable=False),
    Column("hands_played", Integer, nullable=False),
    Column("ending", Text),
    Column("winner", Integer),
    Column("finished_at", Double),
    Column("played_at", Double),
    Column("hand_scores", Text),
    Column("board_start", Text),
    Column("game", Text, nullable=False, server_default="gin"),
    Column("event_id", Text),
    Column("sealed_until", Double),
    Index("matches_by_challenge", "challenge_id"),
)

# Two for each match. A seat has a player, or a bot (`level` and `bot_version`), or nobody once its player is deleted.
# `only_try_at` is the game's day, the challenge or the invitation at which a player gets one try.
seats = Table(
    "seats",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
    Column("level", Text),
    Column("bot_version", Integer),
    Column("only_try_at", Text),
    Column("ranked", Boolean, nullable=False),
    Column("helped", Boolean, nullable=False),
    Column("replay_id", Text),
    Column("reaction", Text),
    Column("reacted_at", Double),
    Index("seats_by_player", "player_id", "only_try_at", unique=True),
    Index("seats_by_replay", "replay_id", unique=True),
)

# The rest of a match between friends. `FriendRow` explains most columns.
# `updates` counts the changes that are no step of the match, and so leave its `seq` alone.
# `cut_off_at` is when the claimant's last stream ended, and `left_at` when their page last said that it was leaving.
friend_matches = Table(
    "friend_matches",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("invitation_id", Text),
    Column("move_seconds", Integer),
    Column("accepted", Boolean, nullable=False),
    Column("cut_0", Text),
    Column("cut_1", Text),
    Column("due_at", Double),
    Column("rematch_by", Integer),
    Column("rematch_id", Text),
    Column("updates", Integer, nullable=False),
    Column("shown_0", Integer, nullable=False, server_default="0"),
    Column("shown_1", Integer, nullable=False, server_default="0"),
    Column("called_off", Boolean, nullable=False, server_default=false()),
    Column("declined_by", Integer),
    Column("claimant", Integer),
    Column("cut_off_at", Double),
    Column("left_at", Double),
    Column("invited_id", Text),
    Index("friend_matches_by_invited", "invited_id"),
    Index("friend_matches_by_invitation", "invitation_id", unique=True),
    Index("friend_matches_by_deadline", "due_at"),
    Index("friend_matches_by_cut_off", "cut_off_at"),
)

# Two who have sat down together have a row each way, with the same `id`. Removing a friend marks both.
friendships = Table(
    "friendships",
    metadata,
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("friend_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("id", Text, nullable=False),
    Column("met_at", Double, nullable=False),
    Column("removed", Boolean, nullable=False),
    Column("muted", Boolean, nullable=False),
    Index("friendships_by_friend", "friend_id"),
)

# What friends type at their table. `seat` is the writer's.
notes = Table(
    "notes",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("writer_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("text", Text, nullable=False),
    Column("written_at", Double, nullable=False),
    Column("is_read", Boolean, nullable=False),
    Index("notes_by_writer", "writer_id"),
)

# `organiser` is a member's number.
clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("invite", Text, nullable=False),
    Column("organiser", Integer, nullable=False),
    Column("season", Integer, nullable=False),
)

# A row stays when its member leaves, for the tables of results. `barred_from` is the invite that was in force then.
club_members = Table(
    "club_members",
    metadata,
    Column("club_id", Text, ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
    Column("joined_at", Double, nullable=False),
    Column("left_at", Double),
    Column("barred_from", Text),
    Index("club_members_by_player", "player_id", "club_id", unique=True),
)

# `season` is null until the event has closed and been added to one. `repeats_at` is when next week's opens.
club_events = Table(
    "club_events",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club_id", Text, ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("level", Text),
    Column("bot_version", Integer),
    Column("rules", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("opened_at", Double, nullable=False),
    Column("closes_at", Double, nullable=False),
    Column("repeats_at", Double),
    Column("season", Integer),
    Index("club_events_by_club", "club_id", "number", unique=True),
    Index("club_events_by_season", "season", "club_id"),
    Index("club_events_by_repeat", "repeats_at"),
)

# A member's seat in one of an event's matches, `against` another member or 0. Its result outlives the match.
event_entries = Table(
    "event_entries",
    metadata,
    Column("event_id", Text, ForeignKey("club_events.id", ondelete="CASCADE"), primary_key=True),
    Column("member", Integer, primary_key=True),
    Column("against", Integer, primary_key=True),
    Column("match_id", Text, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("outcome", Text),
    Column("margin", Integer),
    Column("own_score", Integer),
    Column("other_score", Integer),
)

season_tallies = Table(
    "season_tallies",
    metadata,
    Column("club_id", Text, ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
    Column("season", Integer, primary_key=True),
    Column("member", Integer, primary_key=True),
    Column("points", Integer, nullable=False),
    Column("events", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
)

# The one key with which every server signs what it sends to push services.
push_keys = Table(
    "push_keys", metadata, Column("name", Text, primary_key=True), Column("private_key", Text, nullable=False)
)

# A browser's address at its push service, and its keys. `id` is the endpoint's hash, and `site` our own address.
push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("device", Text, ForeignKey("devices.token_hash", ondelete="CASCADE"), nullable=False),
    Column("endpoint", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("site", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Index("push_subscriptions_by_device", "device"),
)

# `subject` is a match or an event. `send_at` is null once a notice is dealt with, and its row then prevents another.
push_notices = Table(
    "push_notices",
    metadata,
    Column("subscription_id", Text, ForeignKey("push_subscriptions.id", ondelete="CASCADE"), primary_key=True),
    Column("subject", Text, primary_key=True),
    Column("occasion", Text, primary_key=True),
    Column("stage", Integer, nullable=False),
    Column("queued_at", Double, nullable=False),
    Column("send_at", Double),
    Column("failures", Integer, nullable=False),
    Index("push_notices_by_time", "send_at"),
)

# What carries a device's player into a home-screen copy. `used_by` is the hashed `Idempotency-Key` that spent it.
home_screen_tokens = Table(
    "home_screen_tokens",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("device", Text, ForeignKey("devices.token_hash", ondelete="CASCADE"), nullable=False),
    Column("salt", Text, nullable=False),
    Column("made_at", Double, nullable=False),
    Column("used_by", Text),
    Index("home_screen_tokens_by_device", "device"),
)

# Server processes, and the seats whose players have a stream open to each. A worker that falls silent loses its rows.
workers = Table("workers", metadata, Column("id", Text, primary_key=True), Column("beat_at", Double, nullable=False))

presences = Table(
    "presences",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("worker_id", Text, primary_key=True),
)

# A `FinishedHand`: `showdown` is its result as JSON, and `winner` a seat. Only its game can read `dealt_*`.
hands = Table(
    "hands",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("cut", Text, nullable=False),
    Column("moves", Text, nullable=False),
    Column("showdown", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("winner", Integer),
    Column("points", Integer, nullable=False),
    Column("dealt_0", BigInteger, nullable=False),
    Column("dealt_1", BigInteger, nullable=False),
)

# The review of one seat's play. `engine` names what made it.
reviews = Table(
    "reviews",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("engine", Text, nullable=False),
    Column("decisions", Integer, nullable=False),
    Column("cost", Double, nullable=False),
    Column("body", Text, nullable=False),
)

# What one seat's decisions had cost when the match was at `seq`, as JSON by hand. `grader` names what worked it out.
gradings = Table(
    "gradings",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("grader", Text, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("losses", Text, nullable=False),
)

# Each game's day has its own key, or one Daily would give away another's deck.
days = Table(
    "days",
    metadata,
    Column("game", Text, primary_key=True),
    Column("day", Text, primary_key=True),
    Column("key", Text, nullable=False),
    Column("bot_version", Integer, nullable=False),
)


def _of_a_day() -> list[SchemaItem]:
    key = ForeignKeyConstraint(["game", "day"], ["days.game", "days.day"])
    return [Column("game", Text, primary_key=True), Column("day", Text, primary_key=True), key]


# A ranked try. `standing` orders the leaderboard, and is null until the try is finished in time.
daily_entries = Table(
    "daily_entries",
    metadata,
    *_of_a_day(),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("match_id", Text, nullable=False),
    Column("standing", Integer),
    Index("daily_entries_by_standing", "game", "day", "standing", "player_id"),
    Index("daily_entries_by_player", "player_id"),
)

# The two tallies let a leaderboard read a few hundred rows however many people played.
standing_tallies = Table(
    "standing_tallies",
    metadata,
    *_of_a_day(),
    Column("standing", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
)

# `winner` is from the side of the ranked players: "you", "opponent", or "" in a void hand.
hand_tallies = Table(
    "hand_tallies",
    metadata,
    *_of_a_day(),
    Column("number", Integer, primary_key=True),
    Column("winner", Text, primary_key=True),
    Column("outcome", Text, primary_key=True),
    Column("players", Integer, nullable=False),
    Column("points", BigInteger, nullable=False),
)

daily_starts = Table(
    "daily_starts",
    metadata,
    *_of_a_day(),
    Column("address_hash", Text, primary_key=True),
    Column("starts", Integer, nullable=False),
)

# `claimed_for` is the start of the latest period in which some process took the chore on.
chores = Table(
    "chores",
    metadata,
    Column("name", Text, primary_key=True),
    Column("claimed_for", Double, nullable=False),
)

# A player's Glicko-2 rating at puzzles.
solvers = Table(
    "solvers",
    metadata,
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("volatility", Double, nullable=False),
    Column("answered", Integer, nullable=False),
    Column("solved", Integer, nullable=False),
    Column("answered_at", Double, nullable=False),
)

# The puzzles are in a file. One has a row here from its first answer.
puzzle_ratings = Table(
    "puzzle_ratings",
    metadata,
    Column("puzzle_id", Text, primary_key=True),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("volatility", Double, nullable=False),
)

puzzle_answers = Table(
    "puzzle_answers",
    metadata,
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("puzzle_id", Text, primary_key=True),
    Column("move", Text, nullable=False),
    Column("correct", Boolean, nullable=False),
    Column("rating_change", Integer, nullable=False),
    Column("answered_at", Double, nullable=False),
)

# An answer to a day's puzzle, on its day.
puzzle_days = Table(
    "puzzle_days",
    metadata,
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("day", Text, primary_key=True),
    Column("move", Text, nullable=False),
    Column("correct", Boolean, nullable=False),
    Column("rating_change", Integer),
    Column("streak", Integer, nullable=False),
)

puzzle_tallies = Table(
    "puzzle_tallies",
    metadata,
    Column("day", Text, primary_key=True),
    Column("answers", Integer, nullable=False),
    Column("solved", Integer, nullable=False),
)

# The reviews that have been searched for a player's mistakes.
mistake_searches = Table(
    "mistake_searches",
    metadata,
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Index("mistake_searches_by_match", "match_id"),
)

# `view` is a bot's view and `moves` its deep analysis, as JSON. `due_at` is null once the mistake has been learnt.
mistakes = Table(
    "mistakes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), nullable=False),
    Column("hand_number", Integer, nullable=False),
    Column("step", Integer, nullable=False),
    Column("played", Text, nullable=False),
    Column("cost", Double, nullable=False),
    Column("view", Text, nullable=False),
    Column("moves", Text, nullable=False),
    Column("due_at", Double),
    Column("tries", Integer, nullable=False),
    Column("right_in_a_row", Integer, nullable=False),
    Column("last_move", Text),
    Index("mistakes_by_player", "player_id", "due_at"),
    Index("mistakes_by_match", "match_id"),
)

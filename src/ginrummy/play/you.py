"""What the You page shows a visitor."""

from typing import NamedTuple

from ginrummy.play.challenges import listing
from ginrummy.play.challenges.listing import ChallengeSummary
from ginrummy.play.players import identity, preferences
from ginrummy.play.players.profile import Player, profile_of
from ginrummy.play.puzzles.standing import PuzzleStanding, standing
from ginrummy.play.rating.rating import PlayingRating, stored_rating
from ginrummy.play.site import Site, Visitor
from ginrummy.rules.house import RuleValue


class You(NamedTuple):
    player: Player | None
    rating: PlayingRating
    puzzles: PuzzleStanding
    challenges: list[ChallengeSummary]
    chosen_rules: dict[str, RuleValue]


def you_of(site: Site, visitor: Visitor) -> You:
    player = identity.find(site, visitor)
    player_id = player.id if player else None
    return You(
        player=profile_of(site, visitor, player) if player else None,
        rating=stored_rating(site, visitor, player_id, with_history=True),
        puzzles=standing(site, player_id),
        challenges=listing.of_player(site, visitor)["challenges"],
        chosen_rules=preferences.chosen_rules(preferences.find(site, visitor) or {}),
    )

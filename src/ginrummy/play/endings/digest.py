"""A review in a few hundred bytes, for the end of a match."""

from collections import Counter
from typing import cast

from typing_extensions import TypedDict

from ginrummy.coach.types import Overview
from ginrummy.play.coaching import reviews
from ginrummy.play.coaching.reviews import StoredReview
from ginrummy.play.match.pov import Pov
from ginrummy.play.site import Site, Visitor


class GradeCounts(TypedDict):
    best: int
    good: int
    inaccuracy: int
    mistake: int
    blunder: int


class ReviewDigest(TypedDict):
    grades: GradeCounts
    overview: Overview | None  # an early review has none


def _digest(review: StoredReview) -> ReviewDigest:
    counts = Counter(decision["grade"] for decision in review["decisions"])
    grades = GradeCounts(
        best=counts["best"],
        good=counts["good"],
        inaccuracy=counts["inaccuracy"],
        mistake=counts["mistake"],
        blunder=counts["blunder"],
    )
    return {"grades": grades, "overview": cast("Overview | None", review.get("overview"))}


def digest_of(site: Site, visitor: Visitor, pov: Pov) -> ReviewDigest | None:
    """None while the review is being worked out."""
    return reviews.part_of_review(site, visitor, pov, _digest)

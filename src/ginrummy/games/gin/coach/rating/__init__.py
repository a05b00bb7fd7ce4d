"""A playing rating from decisions. docs/rating.md has the method. Only `losses` needs Numba."""

from ginrummy.games.gin.coach import ENGINE

# Stored with each match's losses, so that those of another engine or method are worked out again and never mixed in.
GRADER = f"{ENGINE}/1"

"""What levels share in choosing a move."""

from collections.abc import Callable, Mapping, Sequence
from hashlib import blake2s

from ginrummy.games.errors import IllegalError


def chosen(legal: Sequence[str], choose: Callable[[], str]) -> str:
    """`choose` is asked only if there is a choice."""
    if not legal:
        raise IllegalError("The view has no legal move.")
    return choose() if len(legal) > 1 else legal[0]


def likeliest(chances: Mapping[str, float]) -> str:
    return max(chances, key=chances.__getitem__)


def any_of(legal: Sequence[str], seen: object) -> str:
    """As if at random, but always the same for what is seen."""
    return chosen(legal, lambda: legal[int.from_bytes(blake2s(repr(seen).encode()).digest()) % len(legal)])

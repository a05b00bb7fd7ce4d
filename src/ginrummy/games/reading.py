"""Reading what is common to the views that other programs write as JSON."""

from collections.abc import Callable, Hashable, Mapping
from functools import cache
from typing import Any, TypeVar, cast

from ginrummy.games import shapes
from ginrummy.games.errors import MalformedError, quoted
from ginrummy.games.match import Standing
from ginrummy.games.seats import BY_LABEL

T = TypeVar("T")


@cache
def _adapter(shape: Any) -> Any:
    from pydantic import TypeAdapter  # only a bot behind the protocol needs it

    return TypeAdapter(shape)


def shaped(shape: type[T], view: object) -> T:
    """Or an error that names the first field at fault."""
    from pydantic import ValidationError

    if not isinstance(view, Mapping):
        raise MalformedError("A view must be a JSON object.")
    try:
        read: T = _adapter(cast(Hashable, shape)).validate_python({"rules": {}, **view})
    except ValidationError as error:
        first = error.errors()[0]
        place = quoted(".".join(map(str, first["loc"])), 60)
        missing = first["type"] == "missing"
        raise MalformedError(
            f"The view has no {place}." if missing else f"The view's {place} is wrong: {first['msg']}."
        ) from None
    return read


def standing_of(view: shapes.ViewFields, read_move: Callable[[str], str]) -> Standing:
    scores, held = view["scores"], view["held"]
    return Standing(
        view["hand_number"],
        BY_LABEL[view["dealer"]],
        (scores["you"], scores["opponent"]),
        (held["you"], held["opponent"]),
        tuple(dict.fromkeys(map(read_move, view["legal"]))),
    )

"""What several commands put into words."""

from collections.abc import Mapping

from ginrummy.games.game import Json

_NOT_ON_THE_TABLE = ("game", "rules", "hand_number", "cards", "events", "legal", "hands_won", "earlier_hands")


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or f'{one}s'}"


def _plainly(value: Json) -> str:
    if isinstance(value, Mapping):
        return "(" + ", ".join(f"{key} {_plainly(each)}" for key, each in value.items()) + ")" if value else "none"
    if isinstance(value, list):
        return " ".join(map(_plainly, value)) or "none"
    return str(value).lower() if isinstance(value, bool) else "none" if value is None else str(value)


def _event(event: Json) -> str:
    shown = (event["by"], event["move"], event.get("card"), event.get("cards"), event.get("melds"))
    return " ".join(_plainly(each) for each in shown if each)


def position_lines(view: Json, latest: int = 2) -> list[str]:
    """Any game's view, in the bot protocol's own names, with its `latest` events."""
    table = "; ".join(f"{key} {_plainly(value)}" for key, value in view.items() if key not in _NOT_ON_THE_TABLE)
    events = ", ".join(map(_event, view["events"][-latest:]))
    return [f"Cards: {_plainly(view['cards'])}", f"Table: {table}", *([f"After: {events}"] if events else [])]

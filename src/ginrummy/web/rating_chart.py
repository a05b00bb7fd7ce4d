"""Where the parts of the rating's chart lie, in hundredths of its width and height."""

from typing import NamedTuple

from ginrummy.play.gin.rating.rating import PlayingRating

_HEADROOM, _FOOTROOM, _MOST_BELOW = 30, 30, 300  # rating points
_LABEL_HEIGHT = 9


class Rung(NamedTuple):
    level: str
    y: float
    label_y: float  # lower than its line, where the levels are too close together for their names


class Chart(NamedTuple):
    line: str
    band: str
    last_y: float
    rungs: list[Rung]
    has_room_for_label: bool  # beside the last point, clear of the levels' names


def chart_of(rating: PlayingRating) -> Chart | None:
    """Only a very wide interval runs off its foot."""
    history, levels = rating["history"], rating["levels"]
    if not history:
        return None
    history = history * 2 if len(history) == 1 else history
    top = max(levels.values()) + _HEADROOM
    foot = min(*levels.values(), *(max(after["low"], after["value"] - _MOST_BELOW) for after in history)) - _FOOTROOM

    def y_of(value: int) -> float:
        return round(100 * (top - max(value, foot)) / (top - foot), 1)

    def points(values: list[int]) -> list[str]:
        return [f"{100 * place / (len(values) - 1):.1f},{y_of(value)}" for place, value in enumerate(values)]

    rungs: list[Rung] = []
    for level, value in reversed(levels.items()):
        rungs.append(Rung(level, y_of(value), max(y_of(value), rungs[-1].label_y + _LABEL_HEIGHT if rungs else 0)))
    highs, lows = points([after["high"] for after in history]), points([after["low"] for after in history])
    line = points([after["value"] for after in history])
    last_y = y_of(history[-1]["value"])
    has_room = all(abs(last_y - rung.label_y) >= _LABEL_HEIGHT for rung in rungs)
    return Chart(" ".join(line), " ".join(highs + lows[::-1]), last_y, rungs, has_room)

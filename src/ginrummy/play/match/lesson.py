"""The guided first hand: one hand against Easy, on a deal picked because it shows each step in turn."""

from ginrummy.bots import bot_for
from ginrummy.rules import Rules
from ginrummy.rules.view import View

LEVEL = "easy"
RULES = Rules(target=1)
KEY = "13b5"


def advice(view: View) -> str | None:
    """The move that the guide suggests. Easy's reasons are the ones that a beginner can follow."""
    return str(bot_for(LEVEL)(view)) if view.legal else None

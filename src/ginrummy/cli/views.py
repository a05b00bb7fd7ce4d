"""Views of the bot protocol, one a line."""

import json

from ginrummy.cli.lines import Line
from ginrummy.rules.errors import MalformedError
from ginrummy.rules.view import View
from ginrummy.rules.view_reader import read_view


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise MalformedError(f"This is not JSON (column {error.colno}). Write each view on one line.") from None
    except RecursionError:
        raise MalformedError("This JSON is nested too deeply to be a view.") from None
    except ValueError:
        raise MalformedError("This JSON has a number too long to read.") from None


def view_on(line: Line) -> View:
    return read_view(_parsed(line.text))

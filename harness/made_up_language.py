"""A language that no English can pass for: every letter has an accent, and every word is 40% longer.

Run as a script, this is `ginrummy` speaking it, with seeded deals.
"""

import os
import re
import runpy
import string
from math import ceil
from pathlib import Path

from babel.messages import Catalog

from ginrummy.language import catalogues

CODE = "bg"  # whose dates, lists and units are in Cyrillic, and so are not taken for English either
FOLDER = "HARNESS_CATALOGUES"  # an environment variable

_ACCENTED = str.maketrans(string.ascii_letters, "áƀçðéƒĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹḾÑÓṔǪŔŠŢÚṼŴẊÝŽ")
_KEPT_OR_WORD = re.compile(r"<[^>]*>|%\(\w+\)s|&\w+;|([A-Za-z]+)")


def _made_up(text: str) -> str:
    def longer(found: re.Match[str]) -> str:
        return (
            (found[1] + found[1][1 : 1 + ceil(0.4 * len(found[1]) - 0.5)]).translate(_ACCENTED)
            if found[1]
            else found[0]
        )

    return _KEPT_OR_WORD.sub(longer, text)


def catalogue_of(english: Catalog) -> Catalog:
    made = Catalog(CODE, fuzzy=False)
    for message in filter(lambda each: each.id, english):
        said = _made_up(message.id) if isinstance(message.id, str) else tuple(map(_made_up, message.id))
        made.add(message.id, said, message.locations, context=message.context)
    return made


if __name__ in ("__main__", "__mp_main__"):  # the second in each child of a server
    catalogues.FOLDER = Path(os.environ[FOLDER])
    runpy.run_path(str(Path(__file__).with_name("deals.py")))["draw_keys_from_the_seed"]()
if __name__ == "__main__":
    from ginrummy.cli import main

    main()

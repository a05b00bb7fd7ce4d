"""The register of levels, and the coach's entry beside it: what the site may ask before Numba is loaded."""

import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

from ginrummy.games.gin import coach
from ginrummy.games.gin.bots import LEVELS
from ginrummy.games.levels import Level
from tests.games.gin.bots.tables import PURE_LEVELS

# Runs a pickled warm-up, plays and reviews a hand, and prints the kernels that had still to be compiled or loaded.
AFTER_WARMING_UP = """
import gc, pickle, sys
pickle.load(sys.stdin.buffer)()
from numba.core.dispatcher import Dispatcher
from ginrummy.games.gin.bots import bot_for
from ginrummy.games.gin.coach.review import review
from ginrummy.rules.house import Rules
from tests.positions import positions_of_a_match

def ready():
    return {(str(kernel), str(kernel.signatures)) for kernel in gc.get_objects() if isinstance(kernel, Dispatcher)}

before, rules = ready(), Rules(target=1, oklahoma=True)
*_, last = positions_of_a_match([bot_for("master")] * 2, 1, rules)
if "coach" in sys.argv:
    review(rules, [last.hand])
print(ready() - before)
"""


def test_only_master_needs_warming_up():
    assert [level for level in LEVELS if LEVELS[level].warm_up() is None] == PURE_LEVELS


def test_a_version_is_given_its_own_weights():
    with pytest.raises(ValueError, match=r"Cannot read .*master-0\.npz"):
        Level("", "", {1: replace(LEVELS["master"].versions[1], weights="master-0")}).warm_up()()


def test_a_version_that_was_never_released_is_refused():
    with pytest.raises(KeyError):
        LEVELS["master"].warm_up(99)


@pytest.mark.parametrize(("name", "warm_up"), [("master", LEVELS["master"].warm_up()), ("coach", coach.warm_up)])
def test_a_warm_up_can_be_sent_to_another_process_and_leaves_nothing_to_compile(name, warm_up):
    command = [sys.executable, "-c", AFTER_WARMING_UP, name]
    assert subprocess.run(command, input=pickle.dumps(warm_up), capture_output=True, check=True).stdout == b"set()\n"


def test_asking_about_a_warm_up_or_the_coach_does_not_import_numba():
    code = (
        "import pickle, sys, ginrummy.games.gin.coach.types; from ginrummy.games.gin import bots, coach;"
        "pickle.dumps([bots.LEVELS['master'].warm_up(), coach.warm_up, coach.ENGINE]); print('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"


def test_listing_the_levels_and_commands_does_not_import_numba():
    code = "import sys, ginrummy.games.gin.bots, ginrummy.cli as cli; cli.build_app(); print('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"

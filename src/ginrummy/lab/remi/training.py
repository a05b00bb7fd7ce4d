"""How Hard's network is made."""

from ginrummy.games.remi.engine.network import WIDTHS
from ginrummy.games.remi.engine.outlook import SHIPPED
from ginrummy.lab.remi.self_play import examples
from ginrummy.lab.self_taught import Course

COURSE = Course(SHIPPED.name, WIDTHS, examples, steps=120, tables_a_step=50_000)
make = COURSE.make

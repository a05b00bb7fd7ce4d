"""How Hard's network is made."""

from ginrummy.games.canasta.engine.network import WIDTHS
from ginrummy.games.canasta.engine.outlook import SHIPPED
from ginrummy.lab.canasta.self_play import examples
from ginrummy.lab.self_taught import Course

COURSE = Course(SHIPPED.name, WIDTHS, examples, steps=100, tables_a_step=50_000)
make = COURSE.make

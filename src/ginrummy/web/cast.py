"""The computer's characters. Each plays one level of every game, so its line says nothing of any game's rules."""

from typing import NamedTuple

from ginrummy.language.marks import N_


class Character(NamedTuple):
    name: str
    line: str
    on_losing: str
    on_winning: str


CAST = {
    "easy": Character(
        "Biscuit", N_("Just happy to be here."), N_("You did it! Can we play again?"), N_("That was fun! One more?")
    ),
    "medium": Character(
        "Smokey",
        N_("Only looks half asleep."),
        N_("Well played. That quite woke me up."),
        N_("Most enjoyable. I could stay up for another."),
    ),
    "hard": Character(
        "Ginger",
        N_("Sly, and always counting."),
        N_("Outfoxed! I shall want a rematch."),
        N_("Mine, this time. Again?"),
    ),
    "master": Character(
        "Merlin",
        N_("Has seen it all before."),
        N_("Splendid. I shall remember that one."),
        N_("Thank you for the game. My table is always open."),
    ),
}

"""The computer's characters. Each plays one level of every game, so its line says nothing of any game's rules."""

from typing import NamedTuple


class Character(NamedTuple):
    name: str
    line: str
    on_losing: str
    on_winning: str


CAST = {
    "easy": Character("Biscuit", "Just happy to be here.", "You did it! Can we play again?", "That was fun! One more?"),
    "medium": Character(
        "Smokey",
        "Only looks half asleep.",
        "Well played. That quite woke me up.",
        "Most enjoyable. I could stay up for another.",
    ),
    "hard": Character(
        "Ginger", "Sly, and always counting.", "Outfoxed! I shall want a rematch.", "Mine, this time. Again?"
    ),
    "master": Character(
        "Merlin",
        "Has seen it all before.",
        "Splendid. I shall remember that one.",
        "Thank you for the game. My table is always open.",
    ),
}

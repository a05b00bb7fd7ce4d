"""The computer's characters. Each plays one level of every game, so its line says nothing of any game's rules."""

from typing import NamedTuple


class Character(NamedTuple):
    name: str
    line: str


CAST = {
    "easy": Character("Biscuit", "Just happy to be dealt in."),
    "medium": Character("Smokey", "Looks half asleep, and misses little."),
    "hard": Character("Ginger", "Quick, sly, and always counting."),
    "master": Character("Merlin", "Has seen it all, and forgotten none of it."),
}

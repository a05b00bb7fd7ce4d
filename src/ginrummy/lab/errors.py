class ArenaError(Exception):
    """A run that cannot go on. The message is one line that names the cause."""


class PlayerError(ArenaError):
    """A player that cannot be found, or cannot go on."""

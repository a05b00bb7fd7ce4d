class PlayerError(Exception):
    """A player that cannot be found, or cannot go on. The message is one line that names the cause."""

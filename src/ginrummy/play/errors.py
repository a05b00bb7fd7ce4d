"""Refusals. Each message names the cause in a player's words, and a refused request has changed nothing."""


class RefusedError(Exception):
    pass


class InvalidError(RefusedError):
    """Malformed, or not possible as things stand."""


class NotFoundError(RefusedError):
    pass


class ForbiddenError(RefusedError):
    pass


class ConflictError(RefusedError):
    """The request rests on something that is no longer true."""


class OvertakenError(ConflictError):
    """Another request changed the match between this one's read and its write."""


class TooManyError(RefusedError):
    def __init__(self, message: str, retry_after: int) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class BusyError(RefusedError):
    """The server cannot do it just now."""

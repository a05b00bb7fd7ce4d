class StoreError(Exception):
    """The database cannot be used, for a reason that its message gives in one line."""


class UnavailableError(StoreError):
    """The database is down, full or busy. Trying again later may work."""


class LockedError(UnavailableError):
    """Another process is writing to the SQLite file."""


class InUseError(StoreError):
    """A server is running on the database."""


class ForeignError(StoreError):
    """The database is another program's."""

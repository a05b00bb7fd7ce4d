from ginrummy.games.canasta.bots.simple import medium as choose  # noqa: F401


def warm_up() -> None:
    pass

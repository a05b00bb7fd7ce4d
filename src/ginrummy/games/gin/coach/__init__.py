"""Hints and reviews, from the engine's analysis. This module and `types` can be imported without Numba."""

# Names what makes the reviews, and is stored with each. Any change to their numbers needs a new name.
ENGINE = "master-2"


def warm_up() -> None:
    """Compile or load every kernel that hints and reviews need. It can be pickled, to run in a child process."""
    from ginrummy.games.gin.coach.evaluator import engine

    engine.warm_up(with_sampling=True)

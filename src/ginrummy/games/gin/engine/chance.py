"""Random numbers for kernels, the same on every machine."""

import numpy as np

from ginrummy.games.compiler.jit import Struct, Structs, jitable

GENERATOR = np.dtype([("state", np.uint64)])


def new_generator(seed: int) -> Structs:
    """An array of one, since a kernel can change only what is in an array."""
    return np.array([(seed,)], GENERATOR)


@jitable
def split_mix(state: np.uint64) -> tuple[np.uint64, np.uint64]:
    """The SplitMix64 generator: its next state, and 64 random bits."""
    state += np.uint64(0x9E3779B97F4A7C15)
    bits = (state ^ state >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return state, bits ^ bits >> np.uint64(31)


@jitable
def next_uniform(generator: Struct) -> float:
    """A random number from 0 up to 1."""
    generator.state, bits = split_mix(generator.state)
    return float(bits >> np.uint64(32)) / 2**32

"""Keeping NumPy's matrix library to one thread a caller."""

import ctypes
from contextlib import suppress

import numpy as np

_SETTERS = ("scipy_openblas_set_num_threads64_", "openblas_set_num_threads", "MKL_Set_Num_Threads")


def use_one_blas_thread() -> None:
    """The matrices are small and each worker has its own, so more threads only spin, and slow training down.

    NumPy has no call for this, and the environment's settings are read only when it is first imported.
    """
    for setter in _SETTERS:
        with suppress(AttributeError, OSError):
            getattr(ctypes.CDLL(np.linalg._umath_linalg.__file__), setter)(1)

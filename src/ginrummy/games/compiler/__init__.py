"""Turning kernels into machine code with Numba, and keeping it between runs."""

"""Whole matches inside compiled kernels. Tests hold it to the real rules."""

"""Whole matches inside compiled kernels, for training and quick measurement. Tests hold it to the real rules."""

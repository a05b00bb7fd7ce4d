"""Hints and reviews, on Master's judgement."""

"""Challenges: a friend plays the same deals, level and rules, and the results stand side by side."""

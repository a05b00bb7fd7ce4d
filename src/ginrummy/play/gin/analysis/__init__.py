"""Analysing a position that a visitor sends, unless that would be cheating."""

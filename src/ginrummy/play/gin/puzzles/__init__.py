"""Puzzles: the next one, today's, a player's own mistakes, and answers to them all."""

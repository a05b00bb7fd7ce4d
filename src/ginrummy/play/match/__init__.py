"""A match: starting one, playing a move, and showing it to one of its seats."""

"""A player as a whole, across every feature: what their matches add up to, their data, recovery and deletion."""

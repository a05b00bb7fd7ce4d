"""Training Master, and mining Gin Rummy's puzzles."""

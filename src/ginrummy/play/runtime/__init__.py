"""The plumbing: child processes, warming up, rate limits and tokens. Nothing here knows the game."""

"""Finding puzzles in simulated matches."""

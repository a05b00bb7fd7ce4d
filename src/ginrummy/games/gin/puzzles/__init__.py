"""The shipped puzzles, their themes and their ratings. docs/puzzles.md describes them."""

"""The Daily: the same deals for everyone, one ranked try each, and a leaderboard."""

"""Players: who they are, what they have chosen, and what their matches add up to."""

"""Two people at one table: invitations, turns, the clock, rematches and reactions."""

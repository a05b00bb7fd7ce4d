"""What Hard and the coach think with: a search through one turn, and a network that values where it ends."""

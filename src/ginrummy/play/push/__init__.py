"""Web Push: telling a player who is away that they are wanted."""

"""Hard's search and its network, compiled. Only Hard and the coach import it."""

"""What Hard and the coach expect of each move. Importing `features` loads Numba."""

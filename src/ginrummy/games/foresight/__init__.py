"""What games share whose Hard has a network that foretells the score of a hand."""

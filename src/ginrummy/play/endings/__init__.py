"""What a finished match means to its player."""

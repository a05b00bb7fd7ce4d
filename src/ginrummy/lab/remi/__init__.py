"""Training Romanian rummy's Hard."""

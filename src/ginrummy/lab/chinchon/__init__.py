"""Training Chinchón's Hard."""

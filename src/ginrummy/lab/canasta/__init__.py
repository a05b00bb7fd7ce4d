"""Training Canasta's Hard."""

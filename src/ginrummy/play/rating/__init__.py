"""The playing rating."""

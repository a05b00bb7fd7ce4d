"""Hints and reviews, as the site gives them."""

"""Gin Rummy's own pages and words."""

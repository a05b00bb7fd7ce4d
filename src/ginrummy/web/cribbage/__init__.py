"""Cribbage's own pages and words."""

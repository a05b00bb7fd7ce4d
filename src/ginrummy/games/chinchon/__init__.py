"""Chinchón for two: its rules, levels and coach."""

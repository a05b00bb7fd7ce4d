"""Romanian rummy (Remi etalat) for two: its rules, levels and coach."""

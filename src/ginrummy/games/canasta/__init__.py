"""Classic Canasta for two: its rules, levels and coach."""

"""The JSON routes. Each parses its request, calls `play`, and writes the answer."""

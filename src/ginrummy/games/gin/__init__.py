"""Gin Rummy. Its rules are `ginrummy.rules`, which is a library in its own right."""

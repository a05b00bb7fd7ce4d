"""Gin Rummy against the computer. The public Python surface is `ginrummy.rules`."""

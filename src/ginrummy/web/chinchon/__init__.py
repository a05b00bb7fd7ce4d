"""What the site has for Chinchón alone."""
